format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: A lucky miss, ja: わざと失敗}
position:
  turn: 13
  first: p2
  p1:
    deck: [PLAN-B, SENTRY, DRONE, GOLEM]
    bottom: 4
    hand: [SENTRY, SWALLOW]
    level: [2 DRONE]
  p2:
    deck: [DAZZLE, WIZARD]
    bottom: 2
    hand: [GOLEM]
    level: [DRONE]
puzzle:
  goal: win
  difficulty: medium
  obvious: [play SENTRY]
  rule: L9
  nudge:
    en: >-
      Which is worth more here: an action that succeeds, or one that fails?
    ja: アクションの成功と失敗。ここでは、どちらが得かな？
  explanation:
    en: >-
      Sentry's action succeeds for 6000, and Dazzle makes that 4500. Swallow's fails, which is just what Plan B wants:
      3000 + 4000 - 1500 beats Golem.
    ja: セントリーはアクションに成功して6000だけど、目くらましで4500にされるよ。スワローは失敗するので「おくの手」が使えるんだ。3000+4000-1500で、ゴーレムに勝てるね。
