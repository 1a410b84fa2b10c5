format: 1
game: musume
title: {en: Strategies and tactics, ja: 戦略（せんりゃく）と戦術（せんじゅつ）}
sets: [cards.yaml]
position:
  turn: 5
  p1: {main: {unit: FENCER, energy: [CHEER]}, hand: [STUDY, CHEER], deck: [STUDY, BANDAGE, CHEER, 35 BANDAGE]}
  p2: {main: {unit: CRUSHER, damage: 70, energy: [2 CHEER]}, deck: [38 BANDAGE]}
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
          Crusher has 50 HP, and Quick Cut deals 30. Read your cards with ← →, use them with d, and win this turn.
          Start with Study Hour.
        ja: クラッシャーのHPは50、はやわざ切りは30。勉強会でカードを引いて、このターンで勝とう。カードは ← → で選んで、d キーで使うよ。
      show: p2.main
      goal: {winner: p1}
      solution: [use STUDY, use CHEER, use CHEER, skill 1]
      mistakes:
        - move: charge CHEER
          at_once: true
          say:
            en: As energy, Big Cheer does nothing for your damage. Choose Use, not Charge.
            ja: エネルギーにすると、エールの効果は出ないよ。「チャージ」ではなく「使う」を選ぼう。
        - without: use STUDY
          say:
            en: >-
              Your hand alone can't make 50. Use Study Hour first: it draws 2 cards, and one may be what you need.
            ja: 今の手札だけでは50に届かないよ。まず勉強会で2枚引いて、足りないカードを探そう。
          show: p2.main
          rule: M7
        - move: skill
          say:
            en: Crusher survived. Each Big Cheer adds 10, and tactics have no limit, so use both before your skill.
            ja: クラッシャーが残ってしまった。エールは1枚で+10。戦術は何枚でも使えるから、スキルの前に2枚とも使おう。
          show: p2.main
          rule: M7
      then:
        - say:
            en: >-
              30 + 10 + 10 makes 50: one strategy, then two tactics. To read any card on the table in full, press i.
            ja: 30+10+10で50ダメージ！ 戦略を1枚、戦術を2枚使ったね。場のカードをくわしく読みたいときは、i をおそう。
          show: p1.discard
