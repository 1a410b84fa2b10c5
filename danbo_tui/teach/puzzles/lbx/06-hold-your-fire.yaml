format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: Hold your fire, ja: 必殺はがまん}
position:
  turn: 13
  first: p1
  p1:
    deck: [KNIGHT, SHOGUN, DRONE, FALCON]
    bottom: 4
    hand: [COUNTERBLOW]
    level: [DRONE]
    chance: [WIZARD, BISON]
  p2:
    deck: [BARRICADE, SENTRY, WIZARD]
    bottom: 3
    hand: [GOLEM]
    level: [2 DRONE]
puzzle:
  goal: win
  difficulty: medium
  obvious: [play KNIGHT, function BISON WIZARD]
  rule: L10
  nudge:
    en: Read Barricade closely. When does it do nothing?
    ja: バリケードをよく読もう。役に立たないのは、どんなときかな？
  explanation:
    en: >-
      Barricade takes 3 off an Attack Function, and even with Counterblow that leaves just 1. Without the function
      there is nothing for it to stop: the action and Counterblow make 6000, and deal the 2 that you need.
    ja: 必殺ファンクションを使うと、バリケードでダメージが3減って、カウンターを足しても1だけ。使わなければ、バリケードは何も止められないよ。アクションとカウンターで6000になって、ちょうど2ダメージだね。
