format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: After you, ja: お先にどうぞ}
position:
  turn: 13
  first: p1
  p1:
    deck: [SNEAK-ATTACK, POWER-PACK, DRONE, GOLEM]
    bottom: 4
    hand: [SENTRY, SWALLOW, POWER-PACK]
    level: [DRONE]
  p2:
    deck: [BISON, RAPTOR, WIZARD]
    bottom: 3
    level: [2 DRONE]
puzzle:
  goal: win
  difficulty: hard
  obvious: [play SENTRY]
  rule: L9
  nudge:
    en: Whoever has more AP must decide on their action first. Would you like to?
    ja: アクションは、APが高いほうから決めるよ。先に決めるのは、得かな？
  explanation:
    en: >-
      Sentry must decide first, and the rival has an answer either way. Swallow is behind, so it can wait and see. If
      the rival acts, one card is left: act too, and Power Pack ties at 7000. If not, pass, and Sneak Attack ties at
      4000 for 2 damage.
    ja: セントリーだと先に決めることになって、どちらを選んでも返されるよ。APの低いスワローなら、相手を見てから決められる。相手がめくれば残りは1枚。こちらもめくって、パワーパックで7000の同点。めくらなければパスして、ふいうちで4000の同点、2ダメージだね。
