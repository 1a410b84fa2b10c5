format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: No luck needed, ja: 運はいらない}
position:
  turn: 15
  first: p1
  p1:
    deck: [SNOWBALL, DRONE, WOOL-PONCHO, RELAY, SNEAKERS]
    bottom: 5
    hand: [DUCT-TAPE]
    main: {unit: WIZARD, damage: 60, energy: [DRONE]}
    reserve:
      - {unit: MERMAID, state: wrecked}
  p2:
    deck: [BISON, FANFARE, RED-SASH]
    bottom: 3
    main: {unit: OGRE, damage: 40, energy: [3 DRONE]}
    reserve:
      - {unit: FALCON, state: wrecked}
puzzle:
  goal: win
  difficulty: medium
  obvious: [charge DUCT-TAPE main]
  rule: M14
  nudge:
    en: Pierce beats Impact, which beats Slash, which beats Pierce. You need two wins, and a charge draws a card.
    ja: 貫は衝に、衝は斬に、斬は貫に勝つよ。判定には2回勝ちたいね。チャージをすると1枚引くことも、思い出そう。
  explanation:
    en: >-
      Use Snowball while Pierce is on top, for 10. Next comes a Slash card, which would lose, so charge and draw it
      out of the way. Pierce is on top again, and Pick a Card deals 70.
    ja: デッキの上が貫のうちに、雪玉で10ダメージ。次の斬では負けるので、チャージで引いてしまおう。また貫が上になって、「1枚どうぞ」で70ダメージだよ。
  ruling:
    en: Every card has an attribute for judgements.
    ja: どのカードにも、判定に使う属性があるよ。
