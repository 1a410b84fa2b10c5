format: 1
game: musume
title: {en: Judgements, ja: 判定はじゃんけん}
sets: [cards.yaml]
position:
  turn: 7
  p1:
    main: {unit: JESTER, damage: 70, energy: [CHEER]}
    deck: [JACKET, MARBLE, CAPE, MARBLE, 4 BANDAGE, 4 CHEER, 24 MARBLE]
  p2: {main: {unit: CRUSHER, damage: 60, energy: [2 CHEER]}, deck: [MARBLE, CHEER, 24 CHEER, 6 BANDAGE, 4 MARBLE]}
lesson:
  about:
    en: >-
      A judgement is rock-paper-scissors with the decks' top cards: Pierce beats Impact, Impact beats Slash, Slash
      beats Pierce.
    ja: 判定は、デッキの上のカードでじゃんけん。貫は衝に、衝は斬に、斬は貫に勝つよ。
  opponent: [skill]
  steps:
    - say:
        en: >-
          Some skills and cards call for a judgement, which is a gamble. Both players reveal their deck's top card,
          and the attributes play rock-paper-scissors: Pierce is rock, Impact is scissors, and Slash is paper.
        ja: スキルやカードには、判定という運試しをするものがあるよ。2人ともデッキの上の1枚をめくって、属性でじゃんけんするんだ。貫がグー、衝がチョキ、斬がパー。
      show: deck
      rule: M14
    - say:
        en: Wreck Crusher now, or lose. Read both skills with ↑ and ↓ before you choose.
        ja: 今たおさないと負けだよ！ ↑と↓で、2つのスキルを読み比べてから選ぼう。
      show: main
      goal: {winner: p1}
      solution: [skill 2]
      mistakes:
        - move: skill 1
          say:
            en: >-
              Scythe's 30 was certain, and certainly too little. Wild Card deals 60 if you win its judgement. When the
              safe move loses, gamble.
            ja: 大きなカマの30は確実だけど、それでは足りなかったね。ワイルドカードなら、判定に勝てば60。安全な手で負けるなら、勝負に出よう。
          show: main
          rule: M14
      then:
        - say:
            en: >-
              A tie, so you both revealed again, and then rock beat scissors! Three ties would have counted as a
              failure. The revealed cards go to the bottom of the decks.
            ja: あいこでもう一度めくって、グーがチョキに勝った！ あいこが3回続くと失敗だよ。めくったカードは、デッキのいちばん下にもどるんだ。
          show: deck
          rule: M14
