format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: The last card, ja: 最後の1枚}
position:
  turn: 13
  first: p1
  p1:
    deck: [FALCON, SWALLOW]
    bottom: 2
    hand: [SENTRY]
    level: [DRONE]
    chance: [GREMLIN]
  p2:
    deck: [GOLEM, WIZARD, SHOGUN]
    bottom: 3
    hand: [BISON]
    level: [2 DRONE]
puzzle:
  goal: win
  difficulty: hard
  obvious: [play FALCON, function GREMLIN, pass]
  rule: L13
  nudge:
    en: An empty deck doesn't always lose. What if both are empty?
    ja: デッキがなくなっても、負けとは限らないよ。2人ともなくなったら？
  explanation:
    en: >-
      Against Golem, spend your last card on the action. Homing Shot empties the rival's deck too, so there is an
      extra turn, in which you are first and Sentry wins the tie with Bison. Against Bison, 4000 is enough at once.
    ja: ゴーレムが相手なら、最後の1枚でアクションしよう。ホーミングショットで相手のデッキもなくなって、追加ターンへ。先攻のセントリーが、同点でバイソンに勝つよ。バイソンが相手なら、4000のままで勝てるね。
