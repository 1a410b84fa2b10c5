format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: Read the top card, ja: 次の1枚を読め}
position:
  turn: 13
  first: p2
  p1:
    deck: [SWALLOW, SHOGUN, DRONE, GOLEM]
    bottom: 4
    hand: [SENTRY]
    level: [DRONE, WIZARD]
  p2:
    deck: [BISON, WIZARD]
    bottom: 2
    level: [2 DRONE]
puzzle:
  goal: win
  difficulty: easy
  obvious: [play SENTRY]
  rule: L9
  nudge:
    en: You know which card your action will turn over. Which LBX does it help?
    ja: アクションでめくれるカードは、もう分かっているね。どのLBXなら成功するかな？
  explanation:
    en: >-
      Sentry only ties at 4000, and a tie goes to the first player. Swallow starts lower, but the top card's action is
      Slash, like Swallow: 3000 + 2000 wins, and 1 damage takes the last card.
    ja: セントリーでは4000の同点で、先攻の相手が勝つよ。スワローはAPが低いけど、デッキの上のアクションと同じ斬。3000+2000で勝って、1ダメージで最後の1枚をけずれるね。
