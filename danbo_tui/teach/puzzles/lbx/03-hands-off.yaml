format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: Hands off, ja: めくらない勇気}
position:
  turn: 13
  first: p2
  p1:
    deck: [GLADIATOR, BATTERY, DEQOO]
    bottom: 3
    level: [2 JOKER]
  p2:
    deck: [SMOKE, 6 JOKER]
    hand: [TITAN]
    level: [DEQOO]
puzzle:
  goal: survive
  difficulty: easy
  obvious: [play GLADIATOR, action]
  rule: L9
  nudge:
    en: Look at the rival's support card. Can you win this battle at all?
    ja: 相手のサポートカードを見よう。このバトルは、そもそも勝てるかな？
  explanation:
    en: >-
      An action would reach 6000, but Smoke Bomb would take that down to 4500: a card of life spent for nothing.
      Gladiator saves you the 2 more damage for having no LBX, and you lose quietly with a card to spare.
    ja: アクションで6000になっても、けむり玉で4500にされて、デッキを1枚むだにするだけ。LBXがいないとダメージが2増えるので、グラディエーターは出そう。そのまま負ければ、デッキが1枚残るよ。
