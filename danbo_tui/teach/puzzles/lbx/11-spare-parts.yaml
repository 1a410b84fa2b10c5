format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: Spare parts, ja: 部品を探せ}
position:
  turn: 13
  first: p2
  p1:
    deck: [TOOLBOX, DRONE, WIZARD]
    bottom: 3
    hand: [GOLEM, MONARCH]
    level: [2 DRONE]
    chance: [BISON, FALCON]
    trash: [POWER-PACK, DAZZLE]
  p2:
    deck: [KNIGHT, 7 SENTRY]
    level: [DRONE]
    chance: [SHOGUN, BISON]
puzzle:
  goal: survive
  difficulty: hard
  obvious: [play GOLEM]
  rule: L8
  nudge:
    en: Toolbox needs LBX cards in your trash. How could some get there in time?
    ja: 工具箱には、トラッシュのLBXが必要だよ。どうすれば間に合うかな？
  explanation:
    en: >-
      Grand Impact can't win, but its cost puts two LBX in your trash. Toolbox turns them into life: 4 cards, less 3
      for Cross Slash, leaves 1.
    ja: グランドインパクトでは勝てないけど、コストのLBXが2枚トラッシュに行くね。それを工具箱でもどせば、デッキは4枚。クロススラッシュの3ダメージを受けても、1枚残るよ。
