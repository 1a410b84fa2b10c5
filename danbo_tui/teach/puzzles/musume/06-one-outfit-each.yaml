format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: One outfit each, ja: 着がえは1回}
position:
  turn: 15
  first: p1
  p1:
    deck: [SASH, 12 PONCHO]
    hand: [CAPE, JACKET]
    main: {unit: BULDO, damage: 60, energy: [DEQOO]}
    reserve:
      - {unit: ACHILLES, damage: 20, energy: [2 DEQOO]}
  p2:
    deck: [14 PONCHO]
    main: {unit: TITAN, damage: 20, energy: [3 DEQOO]}
    reserve:
      - {unit: NAZU, state: wrecked}
puzzle:
  goal: win
  difficulty: medium
  obvious: [equip SASH r1]
  rule: M8
  nudge:
    en: Each unit can be given one uniform a turn, and any card will do as energy.
    ja: 制服は、1体につき1ターンに1枚。エネルギーには、どのカードでも使えるよ。
  explanation:
    en: >-
      Achilles needs the cape and your one charge, so Buldo can't have the charge to retreat with. The Track Jacket
      lets her go for 1 instead. The sash becomes energy, and Lightning Lance deals 70 x2.
    ja: アキレスには、マントとチャージの両方が必要だね。ブルドはジャージをセットすれば、エネルギー1枚で退却できるよ。たすきはエネルギーにして、ライトニングランスで70の2倍！
