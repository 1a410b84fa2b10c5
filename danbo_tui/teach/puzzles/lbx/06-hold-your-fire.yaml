format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: Hold your fire, ja: 必殺はがまん}
position:
  turn: 13
  first: p1
  p1:
    deck: [WARRIOR, MUSHA, DEQOO, HUNTER]
    bottom: 4
    hand: [PAYBACK]
    level: [DEQOO]
    chance: [JOKER, BULDO]
  p2:
    deck: [WALL, GLADIATOR, JOKER]
    bottom: 3
    hand: [TITAN]
    level: [2 DEQOO]
puzzle:
  goal: win
  difficulty: medium
  obvious: [play WARRIOR, function BULDO JOKER]
  rule: L10
  nudge:
    en: Read Cardboard Wall closely. When does it do nothing?
    ja: ダンボールの壁をよく読もう。役に立たないのは、どんなときかな？
  explanation:
    en: >-
      The wall takes 3 off an Attack Function, and even with Payback that leaves just 1. Without the function there
      is nothing for it to stop: the action and Payback make 6000, and deal the 2 that you need.
    ja: 必殺ファンクションを使うと、壁でダメージが3減って、「お返しだ！」を足しても1だけ。使わなければ、壁は何も止められないよ。アクションと「お返しだ！」で6000になって、ちょうど2ダメージだね。
