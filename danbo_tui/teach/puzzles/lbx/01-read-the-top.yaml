format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: Read the top card, ja: 次の1枚を読め}
position:
  turn: 13
  first: p2
  p1:
    deck: [KUNOICHI, MUSHA, DEQOO, TITAN]
    bottom: 4
    hand: [GLADIATOR]
    level: [DEQOO, JOKER]
  p2:
    deck: [BULDO, JOKER]
    bottom: 2
    level: [2 DEQOO]
puzzle:
  goal: win
  difficulty: easy
  obvious: [play GLADIATOR]
  rule: L9
  nudge:
    en: You know which card your action will turn over. Which LBX does it help?
    ja: アクションでめくれるカードは、もう分かっているね。どのLBXなら成功するかな？
  explanation:
    en: >-
      Gladiator only ties at 4000, and a tie goes to the first player. Kunoichi starts lower, but the top card's
      action is Slash, like her: 3000 + 2000 wins, and 1 damage takes the last card.
    ja: グラディエーターでは4000の同点で、先攻の相手が勝つよ。クノイチはAPが低いけど、デッキの上のアクションと同じ斬。3000＋2000で勝って、1ダメージで最後の1枚をけずれるね。
