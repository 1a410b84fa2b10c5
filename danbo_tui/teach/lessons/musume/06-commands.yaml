format: 1
game: musume
title: {en: Strategies and tactics, ja: 戦略と戦術}
sets: [cards.yaml]
position:
  turn: 5
  p1: {main: {unit: WARRIOR, energy: [CRY]}, hand: [BRIEFING, CRY], deck: [BRIEFING, TAPE, CRY, 35 TAPE]}
  p2: {main: {unit: HAKAI-O, damage: 70, energy: [2 CRY]}, deck: [38 TAPE]}
lesson:
  about:
    en: >-
      Strategies and tactics are free to use in your turn: one strategy, and as many tactics as you like.
    ja: 戦略と戦術は、自分のターンにコストなしで使える。戦略は1ターンに1枚、戦術は何枚でもOK。
  opponent: [skill]
  steps:
    - say:
        en: >-
          Some cards are used once, at no cost, and go to the discard pile. You may use one strategy a turn, and any
          number of tactics. Each card's bottom edge says which it is.
        ja: コストなしで1回使って、捨て場に置くカードもあるよ。戦略は1ターンに1枚、戦術は何枚でも使える。どちらなのかは、カードの下に書いてあるよ。
      show: [steps, p1.discard]
      rule: M7
    - say:
        en: Hakai-O has 50 HP, and Quick Cut deals 30. Use Briefing to find more help, and win this turn.
        ja: ハカイオーのHPは50、はやわざ切りは30。作戦会議でカードを引いて、このターンで勝とう。
      show: p2.main
      goal: {winner: p1}
      solution: [use BRIEFING, use CRY, use CRY, skill 1]
      mistakes:
        - move: charge CRY
          at_once: true
          say:
            en: As energy, Battle Cry does nothing for your damage. Choose Use, not Charge.
            ja: エネルギーにすると、かけ声の効果は出ないよ。「チャージ」ではなく「使う」を選ぼう。
        - without: use BRIEFING
          say:
            en: >-
              Your hand alone can't make 50. Use Briefing first: it draws 2 cards, and one may be what you need.
            ja: 今の手札だけでは50にとどかないよ。まず作戦会議で2枚引いて、足りないカードをさがそう。
          show: p2.main
          rule: M7
        - move: skill
          say:
            en: Hakai-O survived. Each Battle Cry adds 10, and tactics have no limit, so use both before your skill.
            ja: ハカイオーが残ってしまった。かけ声は1枚で+10。戦術は何枚でも使えるから、スキルの前に2枚とも使おう。
          show: p2.main
          rule: M7
      then:
        - say:
            en: >-
              30 + 10 + 10 makes 50: one strategy, then two tactics. Draw cards early in your turn, so that you know
              what you have to work with.
            ja: 30+10+10で50ダメージ！ 戦略を1枚、戦術を2枚使ったね。カードを引く効果は、ターンの早いうちに使うのがコツだよ。
          show: p1.discard
