format: 1
game: lbx
title: {en: The extra turn, ja: 追加ターン}
sets: [cards.yaml]
position:
  turn: 14
  first: p2
  p1: {hand: [COMET, GUARDIAN], deck: [RONIN]}
  p2: {hand: [DOZER, VIPER], deck: [2 FLARE]}
lesson:
  about:
    en: An empty deck loses only as the turn ends. If both are empty, one extra battle decides the game.
    ja: デッキがなくても、負けが決まるのはターンの終わり。2人ともなければ、追加ターンのバトルで勝負を決めるよ。
  opponent: [play DOZER, play VIPER]
  passes: [function, action, support]
  steps:
    - say:
        en: >-
          You've just drawn your last card, but you haven't lost: decks are checked only at the end of a turn. If both
          are empty then, one extra turn is played, and whoever wins its battle wins the game.
        ja: 最後の1枚を引いてしまった！ でも、負けが決まるのはターンの終わり。そのとき2人ともデッキがなければ、追加ターンを1回して、そのバトルに勝った人の勝ちだよ。
      show: deck
      rule: L13
    - say:
        en: >-
          Take Rival's last card, then win the extra turn. Careful: Rival is saving an LBX with AP 4500 for it.
        ja: 相手の最後の1枚をけずって、追加ターンにも勝とう。ライバルは、AP4500のLBXを最後に残しているよ。
      show: p2.deck
      turns: 2
      goal: {winner: p1}
      solution: [play GUARDIAN, play COMET]
      mistakes:
        - outcome: {turn: 14}
          say:
            en: >-
              Rival still had a card as the turn ended, and you had none. You must win this battle to empty their deck
              too.
            ja: ターンの終わりに、相手にはデッキがあって、あなたにはなかった。このバトルに勝って、相手のデッキもなくそう。
          show: deck
          rule: L13
        - outcome: {p1: {chance: [COMET]}}
          say:
            en: You spent Comet on Dozer, and had nothing left to match 4500. Guardian is enough for the first battle.
            ja: ドーザーにコメットを使ったので、4500に勝てるLBXが残らなかったね。最初のバトルは、ガーディアンで十分だよ。
          show: battle
        - outcome: {p1: {chance: [GUARDIAN]}}
          say:
            en: >-
              You reached the extra turn with Comet still in hand. Play it there: you are first, so 4500 is enough.
            ja: コメットを残して追加ターンに進めたね。そこでコメットを出そう。先攻だから、同じ4500で勝てるよ。
          show: battle
      then:
        - say:
            en: >-
              With empty decks you both skipped the draw, and the tie went to you as first player. If nobody wins the
              extra battle, nobody wins the game.
            ja: デッキがないのでドローは飛ばして、同点は先攻のあなたの勝ち！ 追加ターンのバトルが引き分けなら、ゲームも引き分け。
          ruling: L13
          show: battle
          rule: [L13, L4]
