format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: Just enough, ja: ぴったりでいい}
position:
  turn: 13
  first: p1
  p1:
    deck: [PAYBACK, JOKER, HUNTER, MUSHA]
    bottom: 4
    hand: [BULDO, BATTERY]
    level: [DEQOO]
  p2:
    deck: [TITAN, GLADIATOR, JOKER]
    bottom: 3
    level: [2 DEQOO]
puzzle:
  goal: win
  difficulty: easy
  obvious: [play BULDO, pass, support BATTERY]
  rule: L11
  nudge:
    en: You need 2 damage. How much AP do you really need, when you are first?
    ja: 必要なダメージは2だよ。先攻なら、APはいくつあれば勝てるかな？
  explanation:
    en: >-
      Fresh Battery wins the battle by more, but deals only 1. Payback brings Buldo level with Titan at 5000, the
      first player wins a tie, and 2 damage empties the deck.
    ja: 新しい電池なら大きく勝てるけど、ダメージは1だけ。「お返しだ！」ならタイタンと同じ5000。同点は先攻の勝ちなので、2ダメージで相手のデッキがなくなるよ。
