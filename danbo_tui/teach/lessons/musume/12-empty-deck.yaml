format: 1
game: musume
title: {en: Running out of cards, ja: デッキ切れ}
sets: [cards.yaml]
position:
  turn: 31
  p1: {main: {unit: LANCER, energy: [CHEER]}, hand: [STUDY], deck: [BANDAGE]}
  p2: {main: {unit: CRUSHER, damage: 70, energy: [2 CHEER]}, hand: [BANDAGE], deck: []}
lesson:
  about:
    en: A player who must draw and can't loses. In a long game, count the decks.
    ja: カードを引くときに、引けない人は負け。長い対戦では、デッキの枚数を数えよう。
  opponent: [skill]
  steps:
    - say:
        en: >-
          There is a second way to lose: having to draw when your deck is empty. That means any draw, whether it is
          the turn's, a charge's or a card's. Look at both decks.
        ja: 負け方はもう1つあるよ。カードを引くときに、デッキがなくて引けないと負け。ターンの初めだけでなく、チャージやカードで引くときも同じ。2人のデッキを見てみよう。
      ruling: M15
      show: deck
      rule: M15
    - say:
        en: One more energy, and Shield Bash would wreck Crusher. But think first, and win the game.
        ja: エネルギーがあと1枚あれば、シールドバッシュでたおせそう。でも、ちょっと待って。よく考えて勝とう。
      show: deck
      goal: {winner: p1}
      solution: [end]
      mistakes:
        - move: charge
          say:
            en: >-
              A charge makes you draw, and you couldn't. That draw isn't optional. Who has to draw next if you just
              finish your turn?
            ja: チャージをすると1枚引くけど、引けなかったね。チャージしたら、必ず引くよ。このままターンを終えたら、次に引くのはだれかな？
          ruling: M6
          show: p1.deck
          rule: M6
        - move: use STUDY
          say:
            en: Study Hour made you draw from an empty deck. Who has to draw next if you just finish your turn?
            ja: 勉強会で、デッキがないのに引くことになってしまった。このままターンを終えたら、次に引くのはだれかな？
          show: p1.deck
          rule: M15
      then:
        - say:
            en: >-
              Every turn starts with a draw, and Rival couldn't make it. In a long game, count the decks before you
              charge.
            ja: ターンの初めには必ず1枚引く。ライバルは引けなかったので、あなたの勝ち！ 長い対戦では、チャージの前にデッキを数えよう。
          ruling: M4
          show: p2.deck
          rule: M15
