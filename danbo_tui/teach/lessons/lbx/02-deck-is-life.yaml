format: 1
game: lbx
title: {en: Your deck is your life, ja: デッキがライフ}
sets: [cards.yaml]
position:
  turn: 12
  first: p2
  p1: {hand: [FENCER, SCOUT], deck: [FENCER, MOTOR, SCOUT, SPEAR]}
  p2: {hand: [DOZER-KAI], deck: [FLARE, FLARE, DOZER, SCOUT, WOLF]}
lesson:
  about:
    en: >-
      Whoever ends a turn with an empty deck loses. Play an LBX even when it will lose: having none costs 2 more
      damage.
    ja: ターンの終わりにデッキがない人の負け。勝てなくてもLBXは出そう。出さないと、ダメージが2増えるよ。
  opponent: [play DOZER-KAI]
  passes: [function, action, support]
  steps:
    - say:
        en: >-
          Your deck is your life: end a turn with no cards in it, and you lose the game. This game is nearly over, and
          you have only 3 left.
        ja: デッキは自分のライフ（命）。ターンの終わりにデッキが1枚もないと、ゲームに負けるよ。この対戦はもう終わり近くで、あなたの残りは3枚だけ。
      show: deck
      rule: L13
    - say:
        en: Both players draw 1 card as each turn begins. So the decks run down even when nobody takes damage.
        ja: ターンの初めには、2人とも1枚ずつ引くよ。だから、ダメージを受けなくてもデッキは減っていくんだ。
      show: [steps, deck]
      rule: L4
    - say:
        en: Nothing in your hand beats AP 4000. Will you play an LBX anyway, or pass? Stay alive this turn.
        ja: 手札には、AP4000に勝てるLBXがいないね。それでも出す？ パスする？ このターンを生きのびよう。
      show: p1.deck
      goal: {turn: 13}
      solution: [play]
      mistakes:
        - without: play
          say:
            en: >-
              With no LBX you take 2 extra damage. That made 3, and emptied your deck. An LBX that loses still shields
              you.
            ja: LBXがいないと、ダメージが2増えるよ。合わせて3ダメージで、デッキがなくなってしまった。負けるLBXでも、出せばデッキを守ってくれるんだ。
          show: p1.deck
          rule: L11
      then:
        - say:
            en: You lost the battle, but took only 1 damage. With no LBX you'd have taken 2 more, and lost the game.
            ja: バトルには負けたけど、ダメージは1だけ。LBXを出さなかったら、ダメージが2増えて、ゲームに負けていたよ。
          show: p1.deck
          rule: L11
    - say:
        en: Now Rival has no LBX to play, and 3 cards of life. Win the game!
        ja: 今度はライバルがLBXを出せなかった。相手のデッキは残り3枚。ゲームに勝とう！
      show: [p2.deck, p2.battle]
      goal: {winner: p1}
      solution: [play]
      mistakes:
        - without: play
          say:
            en: With no LBX on either side the battle is a draw, and nobody takes damage. Any LBX would have won it.
            ja: どちらにもLBXがいないと引き分けで、ダメージはなし。どのLBXでも、出せば勝てたよ。
          show: battle
          rule: L11
      then:
        - say:
            en: >-
              1 damage for the win, and 2 more because Rival had no LBX. Their deck is empty as the turn ends, so the
              game is yours.
            ja: 勝って1ダメージ、相手にLBXがいないので、さらに2ダメージ。ターンの終わりに相手のデッキがないので、あなたの勝ち！
          show: p2.deck
          rule: L13
