format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: Cut the power, ja: 必殺を止めろ}
position:
  turn: 13
  first: p1
  p1:
    deck: [GREMLIN, DRONE, WIZARD, MONARCH]
    bottom: 4
    hand: [GOLEM]
    level: [2 DRONE]
  p2:
    deck: [KNIGHT, 7 SENTRY]
    hand: [BISON]
    level: [DRONE]
    chance: [SHOGUN, BISON]
puzzle:
  goal: survive
  difficulty: easy
  obvious: [play GOLEM]
  rule: L7
  nudge:
    en: A lost battle costs 1 card. What is it that would cost you 3?
    ja: バトルに負けるだけなら、減るのは1枚。3枚減らされるのは、どんなときかな？
  explanation:
    en: >-
      Golem can't match Cross Slash, whose 3 damage is all that you have. Gremlin loses to anything, but stops the
      Attack Function, and an ordinary defeat costs only 1.
    ja: ゴーレムでもクロススラッシュには勝てず、3ダメージでおしまい。グレムリンはだれにも勝てないけど、必殺ファンクションを止められるよ。ふつうの負けなら、ダメージは1だけだね。
