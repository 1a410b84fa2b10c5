format: 1
game: lbx
title: {en: Your first battle, ja: はじめてのバトル}
sets: [cards.yaml]
position:
  first: p2
  p1: {hand: [RONIN, GUARDIAN], deck: [RONIN, GUARDIAN, 3 FENCER, 3 LANCER-1, 17 MOTOR]}
  p2: {hand: [SCOUT, DOZER], deck: [2 FLARE, VIPER, DOZER-KAI, 21 FLARE]}
lesson:
  about:
    en: Each turn is one battle. Both players play an LBX, the higher AP wins, and the loser takes damage.
    ja: 1ターンにバトルは1回。おたがいにLBXを出して、APが高いほうの勝ち。負けるとダメージを受けるよ。
  opponent: [play SCOUT, play DOZER]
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
          Every turn is one battle between two little robots, called LBX. Rival has played Scout, whose attack power
          is AP 3000. The higher AP wins. Press ? to read the rule whose number follows my words.
        ja: このゲームでは毎ターン、LBXという小さなロボットが1対1でバトルするよ。ライバルが出したスカウトの強さは、AP3000。APが高いほうが勝つんだ。うすい字はルールの番号で、? をおすとくわしく読めるよ。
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
      solution: [play GUARDIAN]
      mistakes:
        - move: play RONIN
          say:
            en: >-
              Ronin has AP 2500, less than Scout's 3000, so you lost the battle. The number on each card in your hand
              is its AP: look for a bigger one.
            ja: ローニンのAPは2500。スカウトの3000より低いので、負けてしまったね。手札のカードに出ている数字がAPだよ。もっと大きいのを探そう。
          show: battle
        - without: play
          say:
            en: You passed, so you had no LBX and Scout won without a fight. Choose a card this time.
            ja: パスしたのでLBXがいなくて、スカウトがそのまま勝ってしまったよ。今度はカードを選ぼう。
          show: p1.battle
      then:
        - say:
            en: >-
              4000 beats 3000! The loser takes 1 damage: the top card of their deck goes to the trash, the pile of
              spent cards.
            ja: 4000対3000で、あなたの勝ち！ 負けた人は1ダメージ。デッキ（山札）のいちばん上の1枚を、トラッシュ（使い終わったカードの置き場）に置くよ。
          show: [p2.deck, p2.trash]
          rule: L11
    - say:
        en: >-
          A new turn, and you have drawn a card. The winner of a battle is marked "first" next turn. The first player
          has to show an LBX first, but wins if the APs are equal.
        ja: 次のターンになって、カードを1枚引いたよ。バトルに勝った人は、次のターンの先攻になるんだ。先にLBXを見せないといけないけど、APが同じなら先攻の勝ち。
      show: battle
      rule: [L11, L12]
    - say:
        en: >-
          Send out your strongest LBX: the number in a card's top left corner is its key. If you're ever stuck, t
          gives a hint.
        ja: いちばん強いLBXを出そう。カードの左上にある数字のキーでも出せるよ。困ったときは、t をおすとヒントが出るよ。
      show: p1.battle
      rule: L5
      goal: {turn: 3, p1: {chance: 2}}
      solution: [play GUARDIAN]
      mistakes:
        - move: play RONIN
          say:
            en: Rival saw Ronin's 2500 and answered with Dozer's 3500. Guardian is the strongest that you have.
            ja: ローニンの2500を見て、ライバルは3500のドーザーを出してきた。手札でいちばん強いのはガーディアンだよ。
          show: battle
        - without: play
          say:
            en: With no LBX, you lose to any LBX at all. Play one.
            ja: LBXを出さないと、どんなLBXにも負けてしまうよ。1枚出そう。
          show: p1.battle
      then:
        - say:
            en: >-
              Two battles, two wins! The top line lists a turn's steps: I skipped some, and you'll meet them one at a
              time. The bottom line lists the keys that work now, and the mouse works too.
            ja: 2連勝！ いちばん上の行は、ターンの流れ（ステップ）。今回飛ばしたところは、これから1つずつ覚えよう。使えるキーは、いちばん下の行に出ているよ。マウスでも遊べるよ。
          show: steps
