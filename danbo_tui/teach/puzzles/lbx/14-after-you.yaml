format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: After you, ja: お先にどうぞ}
position:
  turn: 13
  first: p1
  p1:
    deck: [AMBUSH, BATTERY, DEQOO, TITAN]
    bottom: 4
    hand: [GLADIATOR, KUNOICHI, BATTERY]
    level: [DEQOO]
  p2:
    deck: [BULDO, G-REX, JOKER]
    bottom: 3
    level: [2 DEQOO]
puzzle:
  goal: win
  difficulty: hard
  obvious: [play GLADIATOR]
  rule: L9
  nudge:
    en: Whoever has more AP must decide on their action first. Would you like to?
    ja: アクションは、APが高いほうから決めるよ。先に決めるのは、得かな？
  explanation:
    en: >-
      Gladiator must decide first, and the rival has an answer either way. Kunoichi is behind, so she can wait and
      see. If the rival acts, one card is left: act too, and Fresh Battery ties at 7000. If not, pass, and Perfect
      Ambush ties at 4000 for 2 damage.
    ja: グラディエーターだと先に決めることになって、どちらを選んでも返されるよ。APの低いクノイチなら、相手を見てから決められる。相手がめくれば残りは1枚。こちらもめくって、新しい電池で7000の同点。めくらなければパスして、まちぶせ作戦で4000の同点、2ダメージだね。
