format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: Spare parts, ja: 部品を探せ}
position:
  turn: 13
  first: p2
  p1:
    deck: [REPAIR, DEQOO, JOKER]
    bottom: 3
    hand: [TITAN, EMPEROR]
    level: [2 DEQOO]
    chance: [BULDO, HUNTER]
    trash: [BATTERY, SMOKE]
  p2:
    deck: [WARRIOR, 7 GLADIATOR]
    level: [DEQOO]
    chance: [MUSHA, BULDO]
puzzle:
  goal: survive
  difficulty: hard
  obvious: [play TITAN]
  rule: L8
  nudge:
    en: Repair Kit needs LBX cards in your trash. How could some get there in time?
    ja: リペアキットには、トラッシュのLBXが必要だよ。どうすれば間に合うかな？
  explanation:
    en: >-
      Impact Kaiser can't win, but its cost puts two LBX in your trash. Repair Kit turns them into life: 4 cards,
      less 3 for Power Slash, leaves 1.
    ja: インパクトカイザーでは勝てないけど、コストのLBXが2枚トラッシュに行くね。それをリペアキットでもどせば、デッキは4枚。パワースラッシュの3ダメージを受けても、1枚残るよ。
