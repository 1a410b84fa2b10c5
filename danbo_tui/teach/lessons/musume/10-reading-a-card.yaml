format: 1
game: musume
title: {en: Reading a card, ja: カードの読み方}
sets: [cards.yaml]
position:
  turn: 7
  p1:
    main: {unit: FENCER, damage: 70, energy: [CHEER]}
    hand: [UMBRELLA, SNACK]
    deck: [LID, OPENING, 34 MARBLE]
  p2: {main: {unit: CRUSHER, damage: 30, state: light, energy: [2 CHEER]}, deck: [36 JACKET]}
lesson:
  about:
    en: Read a card to its end. An effect says what it changes, what it works against, and when.
    ja: カードは最後まで読もう。効果には、何が変わるか、何に効くか、どんなときに効くかが書いてあるよ。
  opponent: [skill]
  steps:
    - say:
        en: >-
          A unit's frame shows her HP, her attribute, and whether she fights melee or ranged. Cards in your hand are
          small, so the one under the cursor is explained below them, and i shows it in full.
        ja: ユニットのわくには、HPと属性、格闘か射撃かが出ているよ。手札のカードは小さいので、カーソルを合わせると、下に効果が出るんだ。全文は i で読めるよ。
      show: [p2.main, p1.hand]
    - say:
        en: >-
          Crusher will hit for 40, and Fencer has 30 HP. Read your strategies with ← → or i, and use the one that
          saves her.
        ja: 相手の攻撃は40で、フェンサーのHPは30。3枚の戦略を ← → や i で読んで、生き残れる1枚を使おう。
      show: main
      goal: {p1: {discard: [LID]}}
      solution: [use LID]
      mistakes:
        - move: use UMBRELLA
          at_once: true
          say:
            en: Umbrella has the biggest number, but it stops only ranged damage. Crusher's frame says melee.
            ja: 大きなかさは数字がいちばん大きいけど、防げるのは射撃だけ。クラッシャーのわくには「格闘」とあるね。
          show: p2.main
        - move: use SNACK
          at_once: true
          say:
            en: Rice Ball brings Fencer to 40 HP, and 40 damage takes it all. That was your one strategy for the turn.
            ja: おにぎりでHPは40になるけど、40ダメージでちょうど大破してしまうよ。戦略は1ターンに1枚だけなんだ。
          show: p1.main
          rule: M7
        - move: charge LID
          at_once: true
          say:
            en: >-
              As energy, a card's text does nothing. You needed that one: choose Use.
            ja: エネルギーにすると、カードの効果は出ないよ。そのカードは「使う」を選ぼう。
        - outcome: {winner: p2}
          say:
            en: Fencer was wrecked. Before your turn ends, use the card that guards against Crusher's kind of attack.
            ja: フェンサーが大破してしまったね。ターンが終わる前に、クラッシャーの攻撃を防げるカードを使おう。
          show: main
      then:
        - say:
            en: Crusher fights melee, so Pot Lid will take 20 off her 40. The small words matter more than the number.
            ja: クラッシャーは格闘なので、なべのふたで40が20になるよ。数字だけでなく、何に効くかも読もう。
          show: main
    - say:
        en: >-
          Now attack, and then win in your next turn. Read the card that you draw, and check its "if" against Crusher.
        ja: 攻撃してから、次の自分のターンで勝とう。引いたカードの条件に、クラッシャーが合うか確かめてね。
      show: p2.main
      turns: 3
      goal: {winner: p1}
      solution: [skill 1, use OPENING, skill 1]
      mistakes:
        - without: use OPENING
          say:
            en: >-
              Two Quick Cuts make only 60 of the 90. Wide Open adds 30 if Crusher is light or medium, and she is
              light.
            ja: はやわざ切り2回では60で、90に足りないよ。「すきあり」は、相手が小破か中破なら+30。クラッシャーは小破しているね。
          show: p2.main
      then:
        - say:
            en: Crusher was light, so the "if" was true. When a card is new to you, read it before you charge it away.
            ja: クラッシャーは小破していたので、条件に合ったね。はじめて見るカードは、チャージする前に読んでおこう。
          show: p2.main
