format: 1
game: lbx
title: {en: Your first battle, ja: はじめてのバトル}
sets: [cards.yaml]
position:
  first: p2
  p1: {hand: [MUSHA, GLADIATOR], deck: [MUSHA, GLADIATOR, 3 WARRIOR, 3 ACHILLES, 17 BATTERY]}
  p2: {hand: [HUNTER, BULDO], deck: [2 ALERT, ASSASSIN, BULDO-KAI, 21 ALERT]}
lesson:
  about:
    en: Each turn is one battle. Both players play an LBX, the higher AP wins, and the loser takes damage.
    ja: 1ターンにバトルは1回。おたがいにLBXを出して、APが高いほうの勝ち。負けるとダメージを受けるよ。
  opponent: [play HUNTER, play BULDO]
  passes: [function, action, support]
  steps:
    - say:
        en: >-
          Welcome! You are Rookie, on the left, and Rival sits on the right. Arrows on the table show what I'm talking
          about. Press Enter to go on.
        ja: ようこそ！ 左があなた、右がライバルの場だよ。説明はここに出して、見てほしい場所には矢印をつけるね。Enterをおして進もう。
      show: p1.battle
    - say:
        en: >-
          Every turn is one battle between two little robots, called LBX. Rival has played Hunter, whose attack power
          is AP 3000. The higher AP wins.
        ja: このゲームでは毎ターン、LBXという小さなロボットが1対1でバトルするよ。ライバルが出したハンターの強さは、AP3000。APが高いほうが勝つんだ。
      show: p2.battle
      rule: L11
    - say:
        en: >-
          These cards are your hand, and playing one costs nothing. Move with ← and →, and press Enter on an LBX with
          more than 3000 AP.
        ja: 下のカードがあなたの手札。LBXはコストなしで出せるよ。←と→で、APが3000より高いLBXを選んで、Enterをおそう。
      show: p2.battle
      rule: L5
      goal: {turn: 2, p1: {chance: 1}}
      solution: [play GLADIATOR]
      mistakes:
        - move: play MUSHA
          say:
            en: >-
              Musha has AP 2500, less than Hunter's 3000, so you lost the battle. The number on each card in your hand
              is its AP: look for a bigger one.
            ja: ムシャのAPは2500。ハンターの3000より低いので、負けてしまったね。手札のカードに出ている数字がAPだよ。もっと大きいのをさがそう。
          show: battle
        - without: play
          say:
            en: You passed, so you had no LBX and Hunter won without a fight. Choose a card this time.
            ja: パスしたのでLBXがいなくて、ハンターがそのまま勝ってしまったよ。今度はカードを選ぼう。
          show: p1.battle
      then:
        - say:
            en: 4000 beats 3000! The loser takes 1 damage, which sends the top card of their deck to the trash.
            ja: 4000対3000で、あなたの勝ち！ 負けた人は1ダメージを受けて、デッキのいちばん上のカードをトラッシュに置くよ。
          show: [p2.deck, p2.trash]
          rule: L11
    - say:
        en: >-
          The bottom line lists the keys that work now. i inspects any card or pile, ? opens the rule in question, and
          Esc opens the menu. On your move, t gives a hint. The mouse works too.
        ja: いま使えるキーは、いちばん下の行に出るよ。i はカードをしらべる、? はルールを読む、Esc はメニュー。こまったら、自分の番に t でヒント。マウスでも遊べるよ。
    - say:
        en: >-
          This time you go first, so send out your strongest LBX. Here's a shortcut: press the number in the card's
          top corner.
        ja: 今度はあなたが先に出す番。いちばん強いLBXを出そう。カードの左上にある数字のキーをおせば、すぐに出せるよ。
      show: p1.battle
      rule: L5
      goal: {turn: 3, p1: {chance: 2}}
      solution: [play GLADIATOR]
      mistakes:
        - move: play MUSHA
          say:
            en: Rival saw Musha's 2500 and answered with Buldo's 3500. Gladiator is the strongest that you have.
            ja: ムシャの2500を見て、ライバルは3500のブルドを出してきた。手札でいちばん強いのはグラディエーターだよ。
          show: battle
        - without: play
          say:
            en: With no LBX, you lose to any LBX at all. Play one.
            ja: LBXを出さないと、どんなLBXにも負けてしまうよ。1枚出そう。
          show: p1.battle
      then:
        - say:
            en: Two battles, two wins. I skipped a few steps of the turn for you, and you'll meet them one at a time.
            ja: 2連勝！ 今回は、とちゅうのステップをコーチが飛ばしたよ。これから1つずつおぼえていこう。
          show: steps
