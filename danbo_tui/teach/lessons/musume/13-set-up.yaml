format: 1
game: musume
title: {en: From the shuffle, ja: ゲームの始め方}
sets: [cards.yaml]
decks:
  p1: [4 FENCER, 4 LANCER, 4 GUNNER, 4 SCOUT, 4 JESTER, 4 TROOPER, 2 CRUSHER,
       4 CAPE, 4 JACKET, 4 STUDY, 4 CHEER, 4 BANDAGE, 4 MARBLE]
  p2: [4 CRUSHER, 4 BARONESS, 4 TROOPER, 4 JESTER, 4 SCOUT, 4 GUNNER, 2 FENCER,
       4 CAPE, 4 JACKET, 4 STUDY, 4 CHEER, 4 BANDAGE, 4 MARBLE]
first: p1
seed: 13760
lesson:
  about:
    en: >-
      A deck is 50 cards. Draw 5, and start with one unit face down. The first player can't use a skill in the first
      turn.
    ja: デッキは50枚。5枚引いて、ユニット1体を裏向きで置いて始める。先攻の最初のターンはスキルを使えないよ。
  opponent: [lead, charge * main, skill]
  steps:
    - say:
        en: >-
          This is a real deal. A deck is exactly 50 cards, with at least one unit, and at most 4 cards of the same
          name and kind. You greet each other, shuffle, and draw 5.
        ja: 今度は本物と同じ始め方だよ。デッキはちょうど50枚で、ユニットが1枚以上。名前と種類が同じカードは4枚まで。あいさつをして、デッキをシャッフルして、5枚引こう。
      show: [deck, hand]
      rule: [M1, M2]
    - say:
        en: Each player starts with one unit, face down in the main field. Lead with the one that has the most HP.
        ja: まず、ユニットを1体、裏向きで主戦場に置くよ。HPがいちばん高いユニットを選ぼう。
      show: p1.main
      rule: M2
      goal: {p1: {main: {unit: LANCER}}}
      solution: [lead LANCER]
      mistakes:
        - move: lead
          at_once: true
          say:
            en: >-
              That's allowed, but your first unit takes the first hits, so a sturdy one lasts longer. HP is in each
              card's top right corner.
            ja: それでもルールどおりだよ。でも、最初のユニットは先に攻撃を受けるから、HPが高いと安心。HPはカードの右上に出ているよ。
    - say:
        en: >-
          Rival's first hand had no unit, and was redrawn. For each redraw you may draw 1 extra card: take it.
        ja: ライバルは手札にユニットがいなくて、引き直したよ。引き直し1回につき、あなたは1枚多く引ける。引いておこう。
      show: p1.hand
      rule: M2
      goal: {p1: {hand: 6}}
      solution: [extra 1]
      mistakes:
        - move: extra 0
          say:
            en: You may turn it down, but there is no hand limit, and one more card is one more choice.
            ja: 引かなくてもいいけれど、手札に上限はないよ。1枚多ければ、できることも増えるね。
          show: p1.hand
      then:
        - say:
            en: >-
              Both units turn face up, and you go first. The players agree on who goes first, or toss a coin. Every
              turn starts with a draw, even this one.
            ja: 2人のユニットを表にして、あなたの先攻で始まるよ。先攻は、話し合いかコイントスで決める。ターンの初めには、最初のターンでも1枚引くよ。
          ruling: [M2, M4]
          show: main
          rule: [M2, M4]
    - say:
        en: >-
          The first player can't use a skill in the first turn. Get ready: charge Lancer, then press e to end your
          turn.
        ja: 先攻の最初のターンは、スキルを使えないよ。ランサーにチャージしてから、e キーでターンを終えよう。
      show: steps
      rule: M10
      goal: {turn: 2, p1: {main: {energy: 1}}}
      solution: [charge * main, end]
      mistakes:
        - without: charge
          say:
            en: You let a charge go by, and it won't come back. Energy now means a stronger skill next turn.
            ja: チャージをしないで終えてしまったね。今エネルギーを付けておけば、次のターンに強いスキルを使えるよ。
          rule: M6
        - move: charge
          say:
            en: >-
              You charged, but your main unit ended the turn with no energy. She fights first, so put it on her and
              keep her in front.
            ja: チャージはしたけど、主戦場のユニットにエネルギーがないね。先に戦うランサーに付けて、そのまま前に残そう。
      then:
        - say:
            en: >-
              You're ready for turn 3. Anyone may read the discard piles and count any zone, but only you may look at
              your face-down energy. Press i to see it.
            ja: これで準備OK！ 捨て場の中身や、デッキと手札の枚数は、だれでも調べていいよ（i キー）。裏向きのエネルギーを見られるのは、持ち主だけ。
          ruling: M3
          show: [p1.main, discard]
          rule: M3
