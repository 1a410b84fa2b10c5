format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: Never mind the battle, ja: 負けるが勝ち}
position:
  turn: 13
  first: p2
  p1:
    deck: [HEX, SWALLOW, DRONE, BISON, FALCON]
    bottom: 5
    hand: [GOLEM, WIZARD, POWER-PACK]
    level: [2 DRONE]
  p2:
    deck: [KNIGHT, SENTRY, DRONE]
    bottom: 3
    hand: [KNIGHT]
    level: [DRONE]
    chance: [SHOGUN, BISON, DRONE]
puzzle:
  goal: win
  difficulty: medium
  obvious: [play GOLEM]
  rule: L13
  nudge:
    en: The game is decided by the decks at the end of the turn, not by the battle.
    ja: ゲームの勝ち負けを決めるのは、バトルではなく、ターンの終わりのデッキだよ。
  explanation:
    en: >-
      Hex trashes both of the rival's cards, whoever wins the battle. All that Wizard has to do is last: Cross Slash
      deals 3 and you have 4, so you can't afford an action.
    ja: のろいの札なら、バトルに負けても相手のデッキを2枚けずれるよ。あとは自分がたえるだけ。クロススラッシュは3ダメージで、自分のデッキは4枚。だからアクションはがまんしよう。
