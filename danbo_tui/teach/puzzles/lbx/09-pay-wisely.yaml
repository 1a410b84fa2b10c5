format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: The right change, ja: はらい方しだい}
position:
  turn: 13
  first: p1
  p1:
    deck: [GREAT-MALLET, WIZARD]
    bottom: 2
    hand: [MONARCH]
    level: [DRONE]
    chance: [BISON, DRONE, GOLEM, SHOGUN]
  p2:
    deck: [POWER-PACK, SENTRY, WIZARD, SHOGUN]
    bottom: 4
    hand: [GOLEM, DRONE]
    level: [2 DRONE]
puzzle:
  goal: win
  difficulty: medium
  obvious: [play MONARCH, function BISON DRONE]
  rule: L8
  nudge:
    en: Great Mallet counts what is left in your chance gauge after you have paid.
    ja: 大きなハンマーは、コストをはらったあとに残ったチャンスゲージを数えるよ。
  explanation:
    en: >-
      Pay the any symbol with Shogun, and two Impact cards stay in the gauge. Great Mallet then lifts Grand Impact to
      7000, which ties with Golem and its Power Pack, and you are first.
    ja: 任意のコストをショーグンではらえば、衝のカードが2枚残るね。大きなハンマーで、グランドインパクトは7000。パワーパックを使ったゴーレムと同点で、先攻のあなたの勝ちだよ。
