format: 1
game: musume
title: {en: Uniforms, ja: 制服を着せよう}
sets: [cards.yaml]
position:
  turn: 5
  p1:
    main: {unit: ACHILLES, energy: [2 CRY]}
    reserve: [{unit: WARRIOR}]
    hand: [JACKET, CAPE]
    deck: [38 TAPE]
  p2: {main: {unit: HAKAI-O, damage: 50, energy: [2 CRY]}, deck: [38 TAPE]}
lesson:
  about:
    en: >-
      A uniform adds its bonuses and skills to a unit that it fits. A unit takes one a turn, and none in the turn it
      is deployed.
    ja: 制服は、着たユニットにボーナスとスキルをくれる。1体につき1ターンに1枚で、出したばかりのユニットは着られないよ。
  opponent: [skill]
  steps:
    - say:
        en: >-
          A uniform gives a unit bonuses and new skills, and is free to equip. It fits the unit of the same name,
          unless its text says otherwise: Hero's Cape fits Achilles or Warrior, and Track Jacket fits anyone.
        ja: 制服を着せると、HPやスキルがふえるよ。コストはなし。ふつうは同じ名前のユニット用だけど、「対象」に書いてあるユニットも着られる。勇者のマントはアキレスかウォーリアー、ジャージはだれでもOK。
      rule: M8
    - say:
        en: >-
          A unit can wear any number, but takes only one a turn, and none in the turn in which she is deployed. So
          choose with care.
        ja: 制服は何枚でも重ねられる。でも、1体に着せられるのは1ターンに1枚だけ。そのターンに出したユニットには着せられないよ。
      show: [p1.main, p1.reserve]
      rule: M8
    - say:
        en: Hakai-O has 70 HP left. Read both uniforms, equip the right one (d), and win this turn.
        ja: ハカイオーのHPは残り70。2枚の制服を読みくらべて、d キーで着せよう。このターンで勝てるよ。
      show: main
      goal: {winner: p1}
      solution: [equip CAPE main, skill 3]
      mistakes:
        - move: equip JACKET main
          outcome: {p1: {main: {uniforms: [JACKET]}}}
          at_once: true
          say:
            en: >-
              The jacket adds 10 HP, but it was Achilles's one uniform for this turn. It is the cape that has the
              skill you need.
            ja: ジャージでHPは10ふえたけど、アキレスはこのターン、もう制服を着られない。必要なスキルがあるのはマントのほうだよ。
          show: p1.main
          rule: M8
        - outcome: {p1: {reserve: [{unit: WARRIOR, uniforms: [CAPE]}]}}
          at_once: true
          say:
            en: >-
              The cape fits Warrior, but she is in reserve with no energy. Only the wearer gets its skill: give it to
              Achilles.
            ja: マントはウォーリアーも着られるけど、控えにいてエネルギーもないね。スキルを使えるのは着た本人だけ。アキレスに着せよう。
          show: p1.reserve
        - move: equip CAPE main
          say:
            en: >-
              The cape was right. Its skill, Lightning Lance, is the third in the list: press j to use it.
            ja: マントで合っているよ。ライトニングランスは3つめのスキル。j キーで使えるよ。
        - without: equip CAPE
          say:
            en: >-
              Achilles's own skills deal 50 at most. Read Hero's Cape: it lends her a stronger one.
            ja: アキレス自身のスキルでは、50ダメージまで。勇者のマントを読んでみよう。もっと強いスキルがあるよ。
          show: p2.main
      then:
        - say:
            en: >-
              The cape gave Achilles 20 more HP and Lightning Lance, an EX skill. EX skills hit hard, but they can be
              stopped, as you'll see next.
            ja: マントでHPが20ふえて、EXスキルのライトニングランスも使えたね。EXスキルは強いけど、止める方法もあるんだ。次のレッスンで見てみよう。
          show: p1.main
