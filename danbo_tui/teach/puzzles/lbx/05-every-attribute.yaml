format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: The wrong card fits, ja: はずれが当たりに}
position:
  turn: 13
  first: p1
  p1:
    deck: [FALCON, SWALLOW, DRONE, WIZARD]
    bottom: 4
    hand: [GOLEM]
    level: [DRONE]
    chance: [SENTRY]
  p2:
    deck: [GOLEM, DRONE, WIZARD]
    bottom: 3
    level: [2 DRONE]
puzzle:
  goal: win
  difficulty: easy
  obvious: [play GOLEM]
  rule: L7
  nudge:
    en: An Attack Function does more than change AP and damage.
    ja: 必殺ファンクションで変わるのは、APとダメージだけではないよ。
  explanation:
    en: >-
      Homing Shot is only 4000, but after an Attack Function an LBX counts as every attribute. The Slash card on top
      succeeds for 7000, and 2 damage ends it.
    ja: ホーミングショットは4000しかないね。でも必殺ファンクションを使ったLBXは、すべての属性になるんだ。デッキの上の斬でもアクションが成功して7000。2ダメージで勝ちだよ。
