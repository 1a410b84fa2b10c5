format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: Cut the power, ja: 必殺を止めろ}
position:
  turn: 13
  first: p1
  p1:
    deck: [ASSASSIN, DEQOO, JOKER, EMPEROR]
    bottom: 4
    hand: [TITAN]
    level: [2 DEQOO]
  p2:
    deck: [WARRIOR, 7 GLADIATOR]
    hand: [BULDO]
    level: [DEQOO]
    chance: [MUSHA, BULDO]
puzzle:
  goal: survive
  difficulty: easy
  obvious: [play TITAN]
  rule: L7
  nudge:
    en: A lost battle costs 1 card. What is it that would cost you 3?
    ja: バトルに負けるだけなら、減るのは1枚。3枚減らされるのは、どんなときかな？
  explanation:
    en: >-
      Titan can't match Power Slash, whose 3 damage is all that you have. Assassin loses to anything, but stops the
      Attack Function, and an ordinary defeat costs only 1.
    ja: タイタンでもパワースラッシュには勝てず、3ダメージでおしまい。アサシンはだれにも勝てないけど、必殺ファンクションを止められるよ。ふつうの負けなら、ダメージは1だけだね。
