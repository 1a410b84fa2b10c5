format: 1
game: musume
title: {en: Double damage, ja: 有利なら2倍}
sets: [cards.yaml]
position:
  turn: 6
  p1:
    main: {unit: DEQOO, damage: 80}
    reserve: [{unit: ACHILLES, energy: [CRY]}, {unit: BUSTER, energy: [CRY]}, {unit: WARRIOR, energy: [CRY]}]
    deck: [3 TAPE, 33 JACKET]
  p2: {main: {unit: HAKAI-O, damage: 60, energy: [2 CRY]}, deck: [36 TAPE]}
lesson:
  about:
    en: >-
      A unit's skills deal double damage to the attribute that it has the advantage over. Bring forward the right
      unit.
    ja: 有利な属性の相手には、スキルのダメージが2倍。相手に合わせて、前に出すユニットを選ぼう。
  opponent: [skill]
  steps:
    - say:
        en: >-
          Deqoo is down, and you must choose who comes forward. Look at Hakai-O first. Every unit has an attribute,
          Slash, Pierce or Impact, and hers is Slash.
        ja: デクーがたおれた。次に出すユニットを選ぶ前に、ハカイオーを見てみよう。ユニットには斬・貫・衝のどれかの属性があって、ハカイオーは斬だよ。
      show: p2.main
    - say:
        en: >-
          Most units have an advantage over one attribute, and their skills deal it double damage. In your reserve,
          ▲>● means Pierce with an advantage over Impact. The sign for Slash is /.
        ja: 多くのユニットには有利な属性があって、その相手にはスキルのダメージが2倍になるよ。控えの「▲>●」は、自分が貫で、衝に有利という意味。斬のマークは「/」だよ。
      show: p1.reserve
      rule: M11
    - say:
        en: Bring forward the unit with an advantage over Slash, and wreck Hakai-O in one blow.
        ja: 斬に有利なユニットを前に出して、ハカイオーを一撃でたおそう。
      show: [p1.reserve, p2.main]
      turns: 2
      goal: {winner: p1}
      solution: [promote r2, skill 1]
      cues:
        - at: main
          say:
            en: >-
              A skill's line shows its damage as a sum. Hakai-O has 60 HP left: attack!
            ja: スキルの行に、ダメージの計算が出ているよ。ハカイオーのHPは残り60。攻撃しよう！
          show: main
      mistakes:
        - move: promote r1
          say:
            en: >-
              Achilles has her advantage over Impact, so she deals Hakai-O only plain damage. Look for >/ in your
              reserve.
            ja: アキレスが有利なのは衝。ハカイオーへのダメージは2倍にならないよ。控えで「>/」をさがそう。
          show: p1.reserve
          rule: M11
        - move: promote r3
          say:
            en: Warrior is Slash herself, but her advantage is over Pierce. It is the sign after the > that counts.
            ja: ウォーリアーは自分が斬だけど、有利なのは貫。大事なのは「>」の右のマークだよ。
          show: p1.reserve
          rule: M11
        - move: promote r2
          say:
            en: Buster was the right choice. Keep her in front, and use Big Shot.
            ja: バスターで合っているよ。そのまま、ビッグショットで攻撃しよう。
      then:
        - say:
            en: >-
              30, doubled, is 60! Damage is also melee or ranged, by the unit's weapon, which matters when a card asks
              about it.
            ja: 30の2倍で60ダメージ！ ダメージには、武器によって格闘と射撃の区別もあるよ。カードにそう書いてあるときに関係するんだ。
          show: main
          rule: M11
