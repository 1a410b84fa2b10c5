format: 1
game: musume
title: {en: Retreating, ja: 退却して交代}
sets: [cards.yaml]
position:
  turn: 5
  p1:
    main: {unit: WARRIOR, damage: 60, energy: [CRY]}
    reserve: [{unit: ACHILLES}]
    hand: [TAPE]
    deck: [2 TAPE, 36 BANANA]
  p2: {main: {unit: EMPEROR, energy: [2 CRY]}, deck: [38 TAPE]}
lesson:
  about:
    en: >-
      Once a turn, discard energy to swap your main unit with a reserve unit: to save her, or to gain the advantage.
    ja: 1ターンに1回、エネルギーを捨てて退却し、控えと交代できる。ピンチのなかまを助けたり、有利なユニットを出したりしよう。
  opponent: [skill]
  steps:
    - say:
        en: >-
          The Emperor deals double to Warrior, and will wreck her next turn. But once a turn your main unit may
          retreat: she discards her retreat cost in energy ("Retreat 1", on her bottom edge), and swaps with a
          reserve unit.
        ja: ジ・エンペラーはウォーリアーに有利。このままではたおされてしまう！ そこで退却だ。1ターンに1回、退却コスト（「退却1」なら1枚）の分だけエネルギーを捨てると、控えと交代できるよ。
      show: [p1.main, p1.reserve]
      rule: M9
    - say:
        en: Press r to retreat, and bring Achilles forward. Then charge her (c), and attack (s).
        ja: r キーで退却して、アキレスと交代しよう。それからチャージ（c）して、スキル（s）で攻撃！
      show: [p1.main, p1.reserve]
      goal: {p2: {main: {damage: 60}}}
      solution: [retreat r1, charge * main, skill 1]
      mistakes:
        - without: retreat
          say:
            en: >-
              Warrior stayed in front, and took a doubled 60. Retreat first: a skill ends your turn (our ruling).
            ja: ウォーリアーが前に残って、2倍の60ダメージを受けてしまった。スキルを使うとターンが終わる（独自ルール）ので、先に退却しよう。
          show: [p1.main, p1.reserve]
          rule: M9
        - move: charge
          outcome: {p1: {main: {unit: ACHILLES, energy: 0}}}
          at_once: true
          say:
            en: >-
              Your one charge went to Warrior, and energy stays with its unit, so Achilles can't attack. Charge
              Achilles, before or after the retreat.
            ja: 1回だけのチャージを、ウォーリアーに使ってしまったね。エネルギーは交代しても移らないよ。退却の前でも後でもいいので、アキレスにチャージしよう。
          show: [p1.main, p1.reserve]
          rule: M9
        - without: charge
          outcome: {p1: {hand: 0}}
          at_once: true
          say:
            en: You used up your hand, so there is no card left to charge with. Keep one, and choose Charge, not Use.
            ja: 手札を全部使ってしまって、チャージするカードがなくなったね。「使う」ではなく「チャージ」を選ぼう。
          show: p1.hand
        - move: retreat
          say:
            en: >-
              Warrior is safe, but you missed an attack. After the retreat, give Achilles an energy, and use her
              skill.
            ja: ウォーリアーは助かったけど、攻撃しなかったね。退却のあと、アキレスにエネルギーをつけて、スキルを使おう。
          show: p1.main
      then:
        - say:
            en: >-
              Warrior is safe, though her damage stays, and Achilles hit for double! Our ruling: you may deploy,
              charge, use cards and retreat in any order. A skill ends the turn, or press e to end it without one.
            ja: ウォーリアーは助かったね（ダメージはそのまま）。アキレスの攻撃は2倍だ！ 独自ルール：チャージや退却、カードを出すのは、どの順番でもいいよ。スキルを使わずに終えるときは e キー。
          show: [p1.main, p1.reserve]
          rule: M4
