format: 1
game: lbx
title: {en: Reading a card, ja: カードの読み方}
sets: [cards.yaml]
position:
  turn: 9
  first: p2
  p1: {hand: [HARE, TORTOISE], deck: [GUARDIAN, SPIKES, 6 MOTOR]}
  p2: {hand: [DOZER-KAI, DOZER], deck: [5 FLARE]}
lesson:
  about:
    en: Read a card to its end. An effect says what it changes, and "if" says when it works.
    ja: カードは最後まで読もう。効果には、何が変わるかと、どんなときに使えるかが書いてあるよ。
  opponent: [play DOZER-KAI, play DOZER]
  passes: [function, action]
  steps:
    - say:
        en: >-
          A small card shows its name, attribute and AP. The rest is under your hand while the cursor is on it: its
          function, its ability, and the action that counts when it is turned over from your deck.
        ja: 小さなカードには、名前と属性とAPが出ているね。カーソルを合わせると、手札の下に続きが出るよ。技や能力と、デッキからめくれたときのアクションだよ。
      show: p1.hand
    - say:
        en: >-
          Both abilities add 2000, but each has an "if". Read them with ← and →, or in full with i. Then beat Dozer
          Kai.
        ja: どちらの能力もAP+2000だけど、条件がちがうよ。← → や i で読み比べて、ドーザー改に勝とう。
      show: p2.battle
      goal: {p1: {chance: 1}}
      solution: [play TORTOISE, ability, pass]
      cues:
        - at: support
          say:
            en: You are second this turn. If that is what your LBX's ability asks for, press b to use it. Then pass (p).
            ja: このターン、あなたは後攻。能力の条件に合っていたら、b で使おう。そのあと p でパスしてね。
          show: p1.battle
          rule: L10
      mistakes:
        - without: play
          say:
            en: An ability works only while its LBX is in battle. Play the one whose "if" is true.
            ja: 能力は、バトルに出ているLBXしか使えないよ。条件に合うほうを出そう。
        - move: play HARE
          say:
            en: Hare has more AP, but its ability works only if you are first, and Rival is. Read Tortoise.
            ja: ラビットはAPが高いけど、能力は先攻のときだけ。今はライバルが先攻だよ。タートルを読んでみよう。
          show: battle
        - move: play GUARDIAN
          say:
            en: Guardian has no ability, and a tie goes to Rival. Read the other two.
            ja: ガーディアンには能力がなくて、同点は先攻の勝ち。ほかの2枚を読んでみよう。
          show: battle
        - move: play TORTOISE
          say:
            en: >-
              Tortoise was right. An ability doesn't work by itself: use it in the support step.
            ja: タートルで合っているよ。能力は自動では働かないので、サポートステップで使おう。
          show: battle
      then:
        - say:
            en: >-
              You were second, so the "if" was true: 5000 beats 4000. Check the "if" before the number.
            ja: 後攻なので条件に合って、5000対4000で勝ち！ 数字より先に、条件を確かめよう。
          show: battle
    - say:
        en: >-
          Rival has 2 cards of life, and an LBX with AP 3500. Read your new support card, and win the game this turn.
        ja: 相手のデッキは残り2枚で、次のLBXはAP3500。引いたサポートカードを読んで、このターンでゲームに勝とう。
      show: p2.deck
      goal: {winner: p1}
      solution: [play GUARDIAN, support SPIKES]
      cues:
        - at: support
          say:
            en: A win deals 1 damage, and you need 2. Use the card that adds damage.
            ja: バトルに勝つと1ダメージ。必要なのは2だよ。ダメージが増えるカードを使おう。
          show: p2.deck
      mistakes:
        - without: play
          say:
            en: Only the battle's winner deals damage, so play an LBX first.
            ja: ダメージをあたえるのは、バトルに勝った人だけ。まずLBXを出そう。
        - without: support
          say:
            en: You won the battle, but dealt only 1. More AP never adds damage. Sharp Spikes does.
            ja: バトルには勝ったけど、ダメージは1だけ。APが高くてもダメージは増えないよ。「するどいトゲ」を使おう。
          show: p2.deck
      then:
        - say:
            en: AP decides who wins the battle, and damage is how many cards the loser loses. Now you can read both.
            ja: APはバトルの勝ち負けを決める数、ダメージは負けた人のデッキが減る枚数。これで、どちらも読めるね。
          show: p2.deck
          rule: L11
