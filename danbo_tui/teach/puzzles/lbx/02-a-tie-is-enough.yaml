format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: Just enough, ja: ぴったりでいい}
position:
  turn: 13
  first: p1
  p1:
    deck: [COUNTERBLOW, WIZARD, FALCON, SHOGUN]
    bottom: 4
    hand: [BISON, POWER-PACK]
    level: [DRONE]
  p2:
    deck: [GOLEM, SENTRY, WIZARD]
    bottom: 3
    level: [2 DRONE]
puzzle:
  goal: win
  difficulty: easy
  obvious: [play BISON, pass, support POWER-PACK]
  rule: L11
  nudge:
    en: You need 2 damage. How much AP do you really need, when you are first?
    ja: 必要なダメージは2だよ。先攻なら、APはいくつあれば勝てるかな？
  explanation:
    en: >-
      Power Pack wins the battle by more, but deals only 1. Counterblow brings Bison level with Golem at 5000, the
      first player wins a tie, and 2 damage empties the deck.
    ja: パワーパックなら大きく勝てるけど、ダメージは1だけ。カウンターならゴーレムと同じ5000。同点は先攻の勝ちなので、2ダメージで相手のデッキがなくなるよ。
