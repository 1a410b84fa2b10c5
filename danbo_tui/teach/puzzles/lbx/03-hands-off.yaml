format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: Hands off, ja: めくらない勇気}
position:
  turn: 13
  first: p2
  p1:
    deck: [SENTRY, POWER-PACK, DRONE]
    bottom: 3
    level: [2 WIZARD]
  p2:
    deck: [DAZZLE, 6 WIZARD]
    hand: [GOLEM]
    level: [DRONE]
puzzle:
  goal: survive
  difficulty: easy
  obvious: [play SENTRY, action]
  rule: L9
  nudge:
    en: Look at the rival's support card. Can you win this battle at all?
    ja: 相手のサポートカードを見よう。このバトルは、そもそも勝てるかな？
  explanation:
    en: >-
      An action would reach 6000, but Dazzle would take that down to 4500: a card of life spent for nothing. Sentry
      saves you the 2 more damage for having no LBX, and you lose quietly with a card to spare.
    ja: アクションで6000になっても、目くらましで4500にされて、デッキを1枚むだにするだけ。LBXがいないとダメージが2増えるので、セントリーは出そう。そのまま負ければ、デッキが1枚残るよ。
