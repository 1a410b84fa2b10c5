format: 1
game: musume
title: {en: Retreating, ja: 退却（たいきゃく）して交代}
sets: [cards.yaml]
position:
  turn: 5
  p1:
    main: {unit: FENCER, damage: 60, energy: [CHEER]}
    reserve: [{unit: LANCER}]
    hand: [BANDAGE]
    deck: [2 BANDAGE, 36 MARBLE]
  p2: {main: {unit: BARONESS, energy: [2 CHEER]}, deck: [38 BANDAGE]}
lesson:
  about:
    en: >-
      Once a turn, discard energy to swap your main unit with a reserve unit: to save her, or to gain the advantage.
    ja: 1ターンに1回、エネルギーを捨てて退却し、控えと交代できる。ピンチの仲間を助けたり、有利なユニットを出したりしよう。
  opponent: [skill]
  steps:
    - say:
        en: >-
          Baroness deals double to Fencer, and will wreck her next turn. But once a turn your main unit may retreat:
          she discards her retreat cost in energy ("Retreat 1", on her bottom edge), and swaps with a reserve unit.
        ja: バロネスはフェンサーに有利。このままではたおされてしまう！ そこで退却しよう。1ターンに1回、退却コスト（「退却1」なら1枚）の分だけエネルギーを捨てると、控えと交代できるよ。
      show: [p1.main, p1.reserve]
      rule: M9
    - say:
        en: Press r to retreat, and bring Lancer forward. Then charge her (c on a card), and attack (q).
        ja: r で退却して、ランサーと交代しよう。それから、カードの上で c をおしてチャージ、q で攻撃！
      show: [p1.main, p1.reserve]
      goal: {p2: {main: {damage: 60}}}
      solution: [retreat r1, charge * main, skill 1]
      mistakes:
        - without: retreat
          say:
            en: >-
              Fencer stayed in front, and took a doubled 60. Retreat first: a skill ends your turn.
            ja: フェンサーが前に残って、2倍の60ダメージを受けてしまった。スキルを使うとターンが終わるので、先に退却しよう。
          ruling: M4
          show: [p1.main, p1.reserve]
          rule: M9
        - move: charge
          outcome: {p1: {main: {unit: LANCER, energy: 0}}}
          at_once: true
          say:
            en: >-
              Your one charge went to Fencer, and energy stays with its unit, so Lancer can't attack. Charge Lancer,
              before or after the retreat.
            ja: 1回だけのチャージを、フェンサーに使ってしまったね。エネルギーは交代しても移らないよ。退却の前でも後でもいいので、ランサーにチャージしよう。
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
            en: Fencer is safe, but you missed an attack. After the retreat, give Lancer an energy, and use her skill.
            ja: フェンサーは助かったけど、攻撃しなかったね。退却のあと、ランサーにエネルギーを付けて、スキルを使おう。
          show: p1.main
      then:
        - say:
            en: >-
              Fencer is safe, though her damage stays, and Lancer hit for double! You may deploy, charge, use cards
              and retreat in any order, and keep the skill for last.
            ja: フェンサーは助かったね（ダメージはそのまま）。ランサーの攻撃は2倍だよ！ チャージや退却、カードを出すのは、どの順番でもOK。スキルは最後に使おう。
          ruling: M4
          show: [p1.main, p1.reserve]
          rule: M4
