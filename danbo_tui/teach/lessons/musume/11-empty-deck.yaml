format: 1
game: musume
title: {en: Running out of cards, ja: デッキ切れ}
sets: [cards.yaml]
position:
  turn: 31
  p1: {main: {unit: ACHILLES, energy: [CRY]}, hand: [BRIEFING], deck: [TAPE]}
  p2: {main: {unit: HAKAI-O, damage: 70, energy: [2 CRY]}, hand: [TAPE], deck: []}
lesson:
  about:
    en: >-
      A player who must draw and can't loses. Our ruling: that goes for every draw, a charge's and a card's too.
    ja: カードを引くときに引けない人は負け。独自ルール：チャージやカードの効果で引くときも同じだよ。
  opponent: [skill]
  steps:
    - say:
        en: >-
          There is a second way to lose: having to draw when your deck is empty. Our ruling: that means any draw,
          whether it is the turn's, a charge's or a card's. Look at both decks.
        ja: 負け方はもう1つあるよ。カードを引くときに、デッキがなくて引けないと負け。独自ルール：ターンの初めだけでなく、チャージやカードで引くときも同じ。2人のデッキを見てみよう。
      show: deck
      rule: M15
    - say:
        en: One more energy, and Shield Rush would wreck Hakai-O. But think first, and win the game.
        ja: エネルギーがあと1枚あれば、シールドラッシュでたおせそう。でも、ちょっと待って。よく考えて勝とう。
      show: deck
      goal: {winner: p1}
      solution: [end]
      mistakes:
        - move: charge
          say:
            en: >-
              A charge makes you draw, and you couldn't. Our ruling: that draw isn't optional. Who has to draw next if
              you just finish your turn?
            ja: チャージをすると1枚引くけど、引けなかったね。独自ルール：チャージしたら、必ず引くよ。このままターンを終えたら、次に引くのはだれかな？
          show: p1.deck
          rule: M6
        - move: use BRIEFING
          say:
            en: Briefing made you draw from an empty deck. Who has to draw next if you just finish your turn?
            ja: 作戦会議で、空のデッキから引くことになってしまった。このままターンを終えたら、次に引くのはだれかな？
          show: p1.deck
          rule: M15
      then:
        - say:
            en: >-
              Every turn starts with a draw (our ruling), and Rival couldn't make it. In a long game, count the decks
              before you charge.
            ja: ターンの初めには必ず1枚引く（独自ルール）。ライバルは引けなかったので、あなたの勝ち！ 長い対戦では、チャージの前にデッキを数えよう。
          show: p2.deck
          rule: M15
