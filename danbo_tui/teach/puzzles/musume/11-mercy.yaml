format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: A little mercy, ja: たおさない作戦}
position:
  turn: 15
  first: p1
  p1:
    deck: [LURE, 12 WOOL-PONCHO]
    hand: [FIRST-AID]
    main: {unit: KNIGHT, damage: 40, energy: [2 DRONE]}
    reserve:
      - {unit: MERMAID, state: wrecked}
      - {unit: FALCON, state: wrecked}
  p2:
    deck: [WOOL-PONCHO, DUCT-TAPE, FANFARE]
    bottom: 3
    main: {unit: MONARCH, energy: [3 DRONE]}
    reserve:
      - {unit: BISON, damage: 20, energy: [DRONE]}
      - {unit: GOLEM, damage: 140, energy: [DRONE]}
puzzle:
  goal: survive
  difficulty: hard
  obvious: [use LURE, choose r2, skill 2]
  rule: M9
  nudge:
    en: Find a unit that can neither hurt you nor get out of the way. Then keep her there.
    ja: 攻撃も退却もできない相手のユニットを探そう。そのユニットに、前にいてもらえないかな？
  explanation:
    en: >-
      Bison would charge and retreat, but Golem is short of energy for anything. Bring her forward with Lure, and end
      the turn. Wrecking her would only call Monarch back.
    ja: バイソンはチャージすれば退却できるね。でもゴーレムは、エネルギーが足りなくて何もできないよ。さそい出しで前に出したら、そのままターン終了。たおすと、モナークがもどってきてしまうんだ。
