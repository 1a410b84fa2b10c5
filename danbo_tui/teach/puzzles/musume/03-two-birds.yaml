format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Two birds, ja: 一発で2体}
position:
  turn: 15
  first: p1
  p1:
    deck: [LURE, 12 WOOL-PONCHO]
    hand: [TRIPWIRE]
    main: {unit: FALCON, damage: 30, energy: [2 DRONE]}
    reserve:
      - {unit: MERMAID, state: wrecked}
  p2:
    deck: [14 WOOL-PONCHO]
    main: {unit: KNIGHT, damage: 80, energy: [2 DRONE]}
    reserve:
      - {unit: GOLEM, damage: 120, energy: [DRONE]}
      - {unit: DRONE, state: wrecked}
puzzle:
  goal: win
  difficulty: easy
  obvious: [skill 1]
  rule: M11
  nudge:
    en: Homing Shot hits two units. Are they standing in the right places?
    ja: ホーミングショットは2体に当たるよ。相手の並び方は、これでいいかな？
  explanation:
    en: >-
      Only the damage to the main unit is doubled, so Golem must stand in front. After Lure, the shot deals her 20 x2,
      and its other 20 finishes Knight in the reserve.
    ja: 2倍になるのは、主戦場へのダメージだけ。さそい出しでゴーレムを前に出せば、20の2倍で40。控えのナイトも、追加の20でたおせるよ。
  ruling:
    en: Only damage to the main unit is doubled.
    ja: 有利で2倍になるのは、主戦場のユニットへのダメージだけだよ。
