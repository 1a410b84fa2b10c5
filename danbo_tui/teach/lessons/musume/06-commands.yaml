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
          Strategies and tactics are cards that work once, for free, and go to the discard pile. You may use one
          strategy a turn, and any number of tactics. Each card's bottom edge says which it is.
        ja: 戦略と戦術は、コストなしで使えて、使ったら捨て場に置くカード。戦略は1ターンに1枚、戦術は何枚でも使えるよ。どちらなのかは、カードのいちばん下を見よう。
      show: [steps, p1.discard]
      rule: M7
    - say:
        en: >-
          Hakai-O has 50 HP, and Quick Cut deals 30. Read your cards with ← →, use them with d, and win this turn.
          Start with Briefing.
        ja: ハカイオーのHPは50、はやわざ切りは30。作戦会議でカードを引いて、このターンで勝とう。カードは ← → で選んで、d キーで使うよ。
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
              30 + 10 + 10 makes 50: one strategy, then two tactics. These practice cards are simplified, so in a real
              game read even the ones that you know: i shows a card in full.
            ja: 30+10+10で50ダメージ！ 戦略を1枚、戦術を2枚使ったね。レッスンのカードは練習用で、本番では同じ名前でも効果がちがうことがあるよ。i キーでしらべよう。
          show: p1.discard
