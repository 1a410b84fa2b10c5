format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Two birds, ja: 一発で2体}
position:
  turn: 15
  first: p1
  p1:
    deck: [DECOY, 12 PONCHO]
    hand: [PITFALL]
    main: {unit: HUNTER, damage: 30, energy: [2 DEQOO]}
    reserve:
      - {unit: NAZU, state: wrecked}
  p2:
    deck: [14 PONCHO]
    main: {unit: WARRIOR, damage: 80, energy: [2 DEQOO]}
    reserve:
      - {unit: TITAN, damage: 120, energy: [DEQOO]}
      - {unit: DEQOO, state: wrecked}
puzzle:
  goal: win
  difficulty: easy
  obvious: [skill 1]
  rule: M11
  nudge:
    en: Stinger Missile hits two units. Are they standing in the right places?
    ja: スティンガーミサイルは2体に当たるよ。相手の並び方は、これでいいかな？
  explanation:
    en: >-
      Only the damage to the main unit is doubled, so Titan must stand in front. After Decoy, the missile deals her
      20 x2, and its other 20 finishes Warrior in the reserve.
    ja: 2倍になるのは、主戦場へのダメージだけ。おとり作戦でタイタンを前に出せば、20の2倍で40。控えのウォーリアーも、追加の20でたおせるよ。
  ruling:
    en: Only damage to the main unit is doubled.
    ja: 有利で2倍になるのは、主戦場のユニットへのダメージだけだよ。
