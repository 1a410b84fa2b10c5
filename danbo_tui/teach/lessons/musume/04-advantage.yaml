format: 1
game: musume
title: {en: Double damage, ja: 有利なら2倍}
sets: [cards.yaml]
position:
  turn: 6
  p1:
    main: {unit: TROOPER, damage: 80}
    reserve: [{unit: LANCER, energy: [CHEER]}, {unit: GUNNER, energy: [CHEER]}, {unit: FENCER, energy: [CHEER]}]
    deck: [3 BANDAGE, 33 JACKET]
  p2: {main: {unit: CRUSHER, damage: 60, energy: [2 CHEER]}, deck: [36 BANDAGE]}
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
          Trooper is down, and you must choose who comes forward. Every unit has an attribute, in her top right
          corner: ◆ Slash, ▲ Pierce or ● Impact. Crusher's is ◆ Slash.
        ja: トルーパーがたおれた。次はだれを出そう？ ユニットの右上には、属性が書いてあるよ。◆ 斬、▲ 貫、● 衝の3種類で、クラッシャーは「◆ 斬」だよ。
      show: p2.main
    - say:
        en: >-
          Most units have an advantage over one attribute, and their skills deal it double damage. In the reserve, a
          line ends in "deals x2" if that unit has the advantage over the opposing main unit.
        ja: たいていのユニットには有利な相手がいて、スキルのダメージが2倍になるよ。控えの行に「有利」とあれば、今の相手に2倍のダメージをあたえられる。
      show: p1.reserve
      rule: M11
    - say:
        en: Who deals double to ◆ Slash? Choose her with ← →, and wreck Crusher in one blow.
        ja: 「◆ 斬」に有利なのはだれかな？ ← → で選んで前に出し、クラッシャーを一発でたおそう。
      show: [p1.reserve, p2.main]
      turns: 2
      goal: {winner: p1}
      solution: [promote r2, skill 1]
      cues:
        - at: main
          say:
            en: >-
              A skill's line shows what it will deal, with x2 if it is doubled. Crusher has 60 HP left: attack!
            ja: 2倍になるときは、スキルの行に「x2」と出るよ。クラッシャーのHPは残り60。攻撃しよう！
          show: main
      mistakes:
        - move: retreat
          at_once: true
          say:
            en: A retreat costs energy, and coming forward after a wreck is free. Choose the right unit the first time.
            ja: 退却にはエネルギーがかかるけど、大破のあとの交代ならコストなし。最初から、有利なユニットを選ぼう。
          show: p1.reserve
        - move: promote r1
          say:
            en: >-
              Lancer has her advantage over Impact, so she deals Crusher only plain damage. Look for "deals x2" in
              your reserve.
            ja: ランサーが有利なのは衝。クラッシャーへのダメージは2倍にならないよ。控えで「有利」を探そう。
          show: p1.reserve
          rule: M11
        - move: promote r3
          say:
            en: Fencer is Slash herself, but her advantage is over Pierce. Look for "deals x2" in your reserve.
            ja: フェンサーは自分が斬だけど、有利な相手は貫。控えで「有利」を探そう。
          show: p1.reserve
          rule: M11
        - move: promote r2
          say:
            en: Gunner was the right choice. Keep her in front, and use Big Shot.
            ja: ガンナーで合っているよ。そのまま、ビッグショットで攻撃しよう。
      then:
        - say:
            en: >-
              30, doubled, is 60! The word under a unit's energy says whether her damage is melee or ranged. That
              matters only when a card mentions it.
            ja: 30の2倍で60ダメージ！ エネルギーの下に書いてある格闘と射撃は、攻撃の種類。カードの効果に出てきたときだけ、気にすればいいよ。
          show: main
          rule: M11
