format: 1
game: lbx
title: {en: Attack Functions, ja: 必殺（ひっさつ）ファンクション}
sets: [cards.yaml]
position:
  turn: 3
  first: p2
  p1: {hand: [2 LANCER-2], chance: [GUARDIAN], deck: [TURBO, SPARK, TURBO, SPARK, 18 FLARE]}
  p2: {hand: [DOZER-KAI, WOLF], level: [SCOUT], deck: [2 FLARE, 20 DOZER]}
lesson:
  about:
    en: >-
      Pay from your chance gauge for an Attack Function: new AP, more damage, and an action that can't fail.
    ja: チャンスゲージのカードをはらうと、必殺ファンクションが使える。APとダメージが上がって、アクションも必ず成功するよ。
  opponent: [play DOZER-KAI, play WOLF]
  passes: [support]
  steps:
    - say:
        en: >-
          Some LBX have a special attack, an Attack Function. You pay for it from your chance gauge, trashing one card
          for each symbol in its cost. Lancer's function, Tri-Stab, costs one Pierce card, and you have one.
        ja: LBXの大技が、必殺ファンクション。使うには、コスト（代金）のマーク1つにつき1枚、チャンスゲージのカードをトラッシュに置くよ。ランサーの技「トリプルヒット」のコストは、貫が1枚。ちょうど持っているね。
      show: p1.chance
      rule: [L7, L8]
    - say:
        en: >-
          A ✓ on a card in your hand means that you can pay for its function. Play Lancer, and beat Dozer Kai with
          Tri-Stab.
        ja: 手札の ✓ は、コストをはらえる印。ランサーを出して、トリプルヒットでドーザー改をたおそう。
      show: p1.chance
      goal: {p1: {chance: [LANCER-2]}}
      solution: [play LANCER-2, function, pass]
      cues:
        - at: function
          say:
            en: The card to pay with is already picked. Press Enter to use Tri-Stab.
            ja: はらうカードは、もう選んであるよ。Enterでトリプルヒットを使おう。
          show: p1.chance
          rule: L8
        - at: action
          say:
            en: Compare the two APs. If you're ahead, you can pass and keep your card.
            ja: APを比べよう。勝っていれば、パスしてデッキを残せるよ。
          show: battle
      mistakes:
        - without: play
          say:
            en: Only an LBX in battle can use its function. Play Lancer first, and you will be offered Tri-Stab.
            ja: 必殺ファンクションを使えるのは、バトルに出ているLBXだけ。まずランサーを出そう。
          show: p1.battle
        - move: play
          without: function
          say:
            en: Without Tri-Stab, Lancer had only its own 3500 against 4000. Your chance gauge is there to be spent.
            ja: トリプルヒットを使わないと、ランサーは3500で、4000に届かないよ。チャンスゲージは使うためにあるんだ。
          show: battle
      then:
        - say:
            en: >-
              A function's AP and damage replace the LBX's own: here AP 5000, and 2 damage instead of 1. And Lancer
              has won its way into your chance gauge, to pay for the next one.
            ja: 必殺ファンクションを使うと、APとダメージが技のものに変わるよ。今回はAP5000で、2ダメージ。勝ったランサーはチャンスゲージに入って、次のコストになるんだ。
          show: [p2.deck, p1.chance]
          rule: L7
    - say:
        en: >-
          After a function your LBX counts as every attribute, so its action can't fail. Rival is holding an LBX with
          AP 6000. Beat it!
        ja: 必殺ファンクションを使ったLBXは全部の属性を持つので、アクションが必ず成功するよ。ライバルの次のLBXはAP6000。これに勝とう！
      show: p1.chance
      rule: L7
      goal: {turn: 5, first: p1}
      solution: [play LANCER-2, function, action]
      cues:
        - at: function
          say:
            en: Tri-Stab's 5000 isn't enough by itself, but it makes your action sure to succeed.
            ja: トリプルヒットの5000だけでは足りないね。でも、使えばアクションが必ず成功するよ。
          show: battle
          rule: L7
        - at: action
          say:
            en: You are behind Wolf's 6000. Take an action.
            ja: ウルフの6000に負けているよ。アクションをしよう。
          show: battle
      mistakes:
        - without: play
          say:
            en: You passed, so there was no LBX to use a function or an action. Play Lancer first.
            ja: LBXがいないと、必殺ファンクションもアクションも使えないよ。まずランサーを出そう。
          show: p1.battle
        - move: function
          without: action
          say:
            en: >-
              5000 lost to 6000. After a function, an action is sure to add its AP: take one.
            ja: 5000対6000で負けてしまった。必殺ファンクションのあとなら、アクションで必ずAPが増えるよ。
          show: battle
          rule: L7
        - move: action
          say:
            en: That card's action had no Pierce, so it failed. Use Tri-Stab first, and any card will match.
            ja: めくったカードに貫がなくて、失敗してしまった。先にトリプルヒットを使えば、どのカードでも成功するよ。
          show: p1.action
          rule: L7
        - without: function
          say:
            en: >-
              Lancer's own 3500 is far short of 6000. It takes both: Tri-Stab, and then an action.
            ja: ランサーの3500だけでは、6000に届かないね。トリプルヒットを使ってから、アクションもしよう。
          show: battle
      then:
        - say:
            en: >-
              That card's action had no Pierce, and it succeeded all the same. A function and then an action is your
              biggest punch.
            ja: めくったカードに貫はなかったのに、成功したね。必殺ファンクションからのアクションは、いちばん強い組み合わせだよ。
          show: p1.action
