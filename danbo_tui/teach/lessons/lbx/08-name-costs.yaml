format: 1
game: lbx
title: {en: Name costs and teams, ja: ネームコストとチーム}
sets: [cards.yaml]
position:
  turn: 4
  first: p2
  p1: {hand: [FENCER, GUARDIAN], chance: [GUARDIAN, TEAM], deck: [LANCER-1, 20 MOTOR]}
  p2: {hand: [WOLF], level: [SCOUT, DOZER], deck: [2 FLARE, 17 DOZER]}
lesson:
  about:
    en: A name cost must be paid by a card with your LBX's name or type name. A team card pays as any of its members.
    ja: ネームコストは、LBXの名前かタイプ名と同じ名前のカードではらう。チームカードは、メンバーの名前でもはらえるよ。
  opponent: [play WOLF]
  passes: [action, support]
  steps:
    - say:
        en: >-
          The biggest functions have a name cost. The card that pays it must have the name of your LBX in battle, or
          its type name: Rival's Wolf is of the type Scout, so a Scout could pay for it.
        ja: 強い必殺ファンクションには、ネームコストがあるよ。バトル中のLBXの名前か、タイプ名と同じ名前のカードではらうんだ。たとえばウルフのタイプ名はスカウトなので、スカウトではらえる。
      show: p2.battle
      rule: L8
    - say:
        en: >-
          A team card pays as any of its members. Spear & Star, in your chance gauge, is the team of Lancer and Ninja.
        ja: チームカードは、メンバーのだれの名前としてもはらえるよ。チャンスゲージの「ヤリと星」は、ランサーとニンジャのチームなんだ。
      show: p1.chance
      rule: L8
    - say:
        en: >-
          A name cost is written like "any (Lancer)". Find the LBX whose function you can pay for, and beat Wolf with
          it.
        ja: 「任意（ランサー）」のように名前つきのマークが、ネームコスト。はらえるLBXを見つけて、ウルフに勝とう。
      show: p1.chance
      goal: {turn: 5, first: p1}
      solution: [play LANCER-1, function]
      cues:
        - at: function
          say:
            en: The team pays the name cost, and Guardian pays the other symbol.
            ja: ネームコストはチームカードで、もう1つのマークはガーディアンではらうよ。
          show: p1.chance
          rule: L8
      mistakes:
        - without: play
          say:
            en: With no LBX there is no function to pay for. Play the one that has a ✓.
            ja: LBXを出さないと、必殺ファンクションは使えないよ。✓ のついたLBXを出そう。
          show: p1.battle
        - move: play FENCER
          say:
            en: >-
              Heavy Slash needs a Slash card, and both of yours are Pierce, so it was never offered. A ✓ on a card in
              your hand means that you can pay.
            ja: ヘビースラッシュには斬が必要だけど、ゲージは2枚とも貫だったね。手札のカードに ✓ があれば、はらえる印だよ。
          show: p1.chance
          rule: L8
        - move: play GUARDIAN
          say:
            en: Guardian has no Attack Function, and 4000 is far short of 6000. Look for the ✓ in your hand.
            ja: ガーディアンには必殺ファンクションがなくて、4000では届かないよ。手札の ✓ を探そう。
          show: battle
        - move: play LANCER-1
          say:
            en: Lancer was the right LBX, but without Meteor Thrust it has only 3000.
            ja: ランサーで合っているよ。でも、メテオスラストを使わないとAPは3000のまま。
          show: battle
      then:
        - say:
            en: AP 8000 and 4 damage! An early win with a Lancer, or with its team, saves up for this.
            ja: AP8000で4ダメージ！ ランサーやそのチームで早めに勝っておくと、この大技につながるよ。
          show: p2.deck
