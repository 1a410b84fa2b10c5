format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: Never mind the battle, ja: 負けるが勝ち}
position:
  turn: 13
  first: p2
  p1:
    deck: [TAROT, KUNOICHI, DEQOO, BULDO, HUNTER]
    bottom: 5
    hand: [TITAN, JOKER, BATTERY]
    level: [2 DEQOO]
  p2:
    deck: [WARRIOR, GLADIATOR, DEQOO]
    bottom: 3
    hand: [WARRIOR]
    level: [DEQOO]
    chance: [MUSHA, BULDO, DEQOO]
puzzle:
  goal: win
  difficulty: medium
  obvious: [play TITAN]
  rule: L13
  nudge:
    en: The game is decided by the decks at the end of the turn, not by the battle.
    ja: ゲームの勝ち負けを決めるのは、バトルではなく、ターンの終わりのデッキだよ。
  explanation:
    en: >-
      Tarot Reading trashes both of the rival's cards, whoever wins the battle. All that Joker has to do is last:
      Power Slash deals 3 and you have 4, so you can't afford an action.
    ja: タロット占いなら、バトルに負けても相手のデッキを2枚けずれるよ。あとは自分がたえるだけ。パワースラッシュは3ダメージで、自分のデッキは4枚。だからアクションはがまんしよう。
