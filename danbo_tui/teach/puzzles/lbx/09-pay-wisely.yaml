format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: The right change, ja: はらい方しだい}
position:
  turn: 13
  first: p1
  p1:
    deck: [HAMMER, JOKER]
    bottom: 2
    hand: [EMPEROR]
    level: [DEQOO]
    chance: [BULDO, DEQOO, TITAN, MUSHA]
  p2:
    deck: [BATTERY, GLADIATOR, JOKER, MUSHA]
    bottom: 4
    hand: [TITAN, DEQOO]
    level: [2 DEQOO]
puzzle:
  goal: win
  difficulty: medium
  obvious: [play EMPEROR, function BULDO DEQOO]
  rule: L8
  nudge:
    en: Royal Hammer counts what is left in your chance gauge after you have paid.
    ja: 皇帝のハンマーが数えるのは、コストをはらったあとのチャンスゲージだよ。
  explanation:
    en: >-
      Pay the any symbol with Musha, and two Impact cards stay in the gauge. Royal Hammer then lifts Impact Kaiser
      to 7000, which ties with Titan and its battery, and you are first.
    ja: 任意のコストをムシャではらえば、衝のカードが2枚残るね。皇帝のハンマーで、インパクトカイザーは7000。電池を使ったタイタンと同点で、先攻のあなたの勝ちだよ。
