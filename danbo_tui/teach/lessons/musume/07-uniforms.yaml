format: 1
game: musume
title: {en: Uniforms, ja: 制服をセットしよう}
sets: [cards.yaml]
position:
  turn: 5
  p1:
    main: {unit: LANCER, energy: [2 CHEER]}
    reserve: [{unit: FENCER}]
    hand: [JACKET, CAPE]
    deck: [38 BANDAGE]
  p2: {main: {unit: CRUSHER, damage: 50, energy: [2 CHEER]}, deck: [38 BANDAGE]}
lesson:
  about:
    en: >-
      A uniform adds its bonuses and skills to a unit that it fits. A unit takes one a turn, and none in the turn it
      is deployed.
    ja: 制服をセットしたユニットは、HPやスキルが増えるよ。1体につき1ターンに1枚で、出したばかりのユニットにはセットできないんだ。
  opponent: [skill]
  steps:
    - say:
        en: >-
          A uniform gives a unit bonuses and new skills, and is free to equip. It fits the unit of the same name,
          unless its text says otherwise: Red Cape fits Lancer or Fencer, and Team Jacket fits anyone.
        ja: 制服をセットすると、HPやスキルが増えるよ。コストはなし。ふつうは同じ名前のユニット用だけど、「対象」のユニットにもセットできる。赤いマントはランサーかフェンサー、ジャンパーはだれでもOK。
      rule: M8
    - say:
        en: >-
          A unit can wear any number, but takes only one a turn, and none in the turn in which she is deployed. So
          choose with care.
        ja: 制服は何枚でも重ねられる。でも、1体にセットできるのは1ターンに1枚だけ。そのターンに出したユニットにはセットできないよ。
      show: [p1.main, p1.reserve]
      rule: M8
    - say:
        en: Crusher has 70 HP left. Read both uniforms, equip the right one (d), and win this turn.
        ja: クラッシャーのHPは残り70。2枚の制服を読み比べて、d キーでセットしよう。このターンで勝てるよ。
      show: main
      goal: {winner: p1}
      solution: [equip CAPE main, skill 3]
      mistakes:
        - move: equip JACKET main
          outcome: {p1: {main: {uniforms: [JACKET]}}}
          at_once: true
          say:
            en: >-
              The jacket adds 10 HP, but it was Lancer's one uniform for this turn. It is the cape that has the skill
              you need.
            ja: ジャンパーでHPは10増えたけど、ランサーはこのターン、もう制服をセットできない。必要なスキルがあるのはマントのほうだよ。
          show: p1.main
          rule: M8
        - outcome: {p1: {reserve: [{unit: FENCER, uniforms: [CAPE]}]}}
          at_once: true
          say:
            en: >-
              The cape fits Fencer, but she is in reserve with no energy. Only the wearer gets its skill: give it to
              Lancer.
            ja: マントはフェンサーにもセットできるけど、控えにいてエネルギーもないね。スキルを使えるのはセットしたユニットだけ。ランサーにセットしよう。
          show: p1.reserve
        - move: equip CAPE main
          say:
            en: >-
              The cape was right. Once it is on, its skill, Meteor Thrust, is the third in the list: press j to use
              it.
            ja: マントで合っているよ。メテオスラストは3つめのスキル。j キーで使えるよ。
        - without: equip CAPE
          say:
            en: >-
              Lancer's own skills deal 50 at most. Read Red Cape: it lends her a stronger one.
            ja: ランサー自身のスキルでは、50ダメージまで。赤いマントを読んでみよう。もっと強いスキルがあるよ。
          show: p2.main
      then:
        - say:
            en: >-
              The cape gave Lancer 20 more HP and Meteor Thrust, an EX skill. EX skills hit hard, but they can be
              stopped, as you'll see next.
            ja: マントでHPが20増えて、EXスキルのメテオスラストも使えたね。EXスキルは強いけど、止める方法もあるんだ。次のレッスンで見てみよう。
          show: p1.main
