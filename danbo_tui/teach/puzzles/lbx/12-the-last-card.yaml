format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: The last card, ja: 最後の1枚}
position:
  turn: 13
  first: p1
  p1:
    deck: [HUNTER, KUNOICHI]
    bottom: 2
    hand: [GLADIATOR]
    level: [DEQOO]
    chance: [ASSASSIN]
  p2:
    deck: [TITAN, JOKER, MUSHA]
    bottom: 3
    hand: [BULDO]
    level: [2 DEQOO]
puzzle:
  goal: win
  difficulty: hard
  obvious: [play HUNTER, function ASSASSIN, pass]
  rule: L13
  nudge:
    en: An empty deck doesn't always lose. What if both are empty?
    ja: デッキがなくなっても、負けとは限らないよ。2人ともなくなったら？
  explanation:
    en: >-
      Against Titan, spend your last card on the action. Stinger Missile empties the rival's deck too, so there is
      an extra turn, in which you are first and Gladiator wins the tie with Buldo. Against Buldo, 4000 is enough at
      once.
    ja: タイタンが相手なら、最後の1枚でアクションしよう。スティンガーミサイルで相手のデッキもなくなって、追加ターンへ。先攻のグラディエーターが、同点でブルドに勝つよ。ブルドが相手なら、4000のままで勝てるね。
