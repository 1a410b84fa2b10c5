format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: A lucky miss, ja: わざと失敗}
position:
  turn: 13
  first: p2
  p1:
    deck: [RETRY, GLADIATOR, DEQOO, TITAN]
    bottom: 4
    hand: [GLADIATOR, KUNOICHI]
    level: [2 DEQOO]
  p2:
    deck: [SMOKE, JOKER]
    bottom: 2
    hand: [TITAN]
    level: [DEQOO]
puzzle:
  goal: win
  difficulty: medium
  obvious: [play GLADIATOR]
  rule: L9
  nudge:
    en: >-
      Which is worth more here: an action that succeeds, or one that fails?
    ja: アクションの成功と失敗。ここでは、どちらが得かな？
  explanation:
    en: >-
      Gladiator's action succeeds for 6000, and Smoke Bomb makes that 4500. Kunoichi's fails, which is just what
      Second Try wants: 3000 + 4000 - 1500 beats Titan.
    ja: グラディエーターはアクションに成功して6000だけど、けむり玉で4500にされるよ。クノイチは失敗するので「もう一回！」が使えるんだ。3000＋4000－1500で、タイタンに勝てるね。
