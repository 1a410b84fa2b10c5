format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: The right fighter, ja: 相性で勝負}
position:
  turn: 15
  first: p1
  p1:
    deck: [DRONE, 12 WOOL-PONCHO]
    hand: [FANFARE]
    main: {unit: KNIGHT, damage: 30, energy: [2 DRONE]}
    reserve:
      - {unit: VALKYRIE, damage: 40}
  p2:
    deck: [14 WOOL-PONCHO]
    main: {unit: BISON, damage: 70, energy: [3 DRONE]}
    reserve:
      - {unit: OGRE, state: wrecked}
      - {unit: DRONE, state: wrecked}
puzzle:
  goal: win
  difficulty: easy
  obvious: [use FANFARE, skill 2]
  rule: M11
  nudge:
    en: Bison is an Impact unit. Who has the advantage over Impact?
    ja: バイソンの属性は衝だね。衝に有利なのは、だれかな？
  explanation:
    en: >-
      Knight reaches 50 at best. Charge Valkyrie and retreat to her: a mere 30 is doubled against Impact, and 60 is
      enough.
    ja: ナイトでは、がんばっても50。ワルキューレにチャージして、退却で交代しよう。たった30のスキルでも、衝には2倍の60になるよ。
