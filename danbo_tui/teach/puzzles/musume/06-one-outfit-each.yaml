format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: One outfit each, ja: セットは1枚ずつ}
position:
  turn: 15
  first: p1
  p1:
    deck: [RED-SASH, 12 WOOL-PONCHO]
    hand: [SILVER-CAPE, SNEAKERS]
    main: {unit: BISON, damage: 60, energy: [DRONE]}
    reserve:
      - {unit: VALKYRIE, damage: 20, energy: [2 DRONE]}
  p2:
    deck: [14 WOOL-PONCHO]
    main: {unit: GOLEM, damage: 20, energy: [3 DRONE]}
    reserve:
      - {unit: MERMAID, state: wrecked}
puzzle:
  goal: win
  difficulty: medium
  obvious: [equip RED-SASH r1]
  rule: M8
  nudge:
    en: Each unit can be given one uniform a turn, and any card will do as energy.
    ja: 制服は、1体につき1ターンに1枚。エネルギーには、どのカードでも使えるよ。
  explanation:
    en: >-
      Valkyrie needs the cape and your one charge, so Bison can't have the charge to retreat with. The Sneakers let
      her go for 1 instead. The sash becomes energy, and Silver Lance deals 70 x2.
    ja: ワルキューレには、マントとチャージの両方が必要だね。バイソンはスニーカーをセットすれば、エネルギー1枚で退却できるよ。たすきはエネルギーにして、シルバーランスで70の2倍！
