format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: No luck needed, ja: 運はいらない}
position:
  turn: 15
  first: p1
  p1:
    deck: [BANANA, DEQOO, PONCHO, BATON, JACKET]
    bottom: 5
    hand: [TAPE]
    main: {unit: JOKER, damage: 60, energy: [DEQOO]}
    reserve:
      - {unit: NAZU, state: wrecked}
  p2:
    deck: [BULDO, CRY, SASH]
    bottom: 3
    main: {unit: HAKAI-O, damage: 40, energy: [3 DEQOO]}
    reserve:
      - {unit: HUNTER, state: wrecked}
puzzle:
  goal: win
  difficulty: medium
  obvious: [charge TAPE main]
  rule: M14
  nudge:
    en: Pierce beats Impact, which beats Slash, which beats Pierce. You need two wins, and a charge draws a card.
    ja: 貫は衝に、衝は斬に、斬は貫に勝つよ。判定には2回勝ちたいね。チャージをすると1枚引くことも、思い出そう。
  explanation:
    en: >-
      Use Banana Peel while Pierce is on top, for 10. Next comes a Slash card, which would lose, so charge and draw
      it out of the way. Pierce is on top again, and Pick a Card deals 70.
    ja: デッキの上が貫のうちに、バナナの皮で10ダメージ。次の斬では負けるので、チャージで引いてしまおう。また貫が上になって、「一枚どうぞ」で70ダメージだよ。
  ruling:
    en: Every card has an attribute for judgements.
    ja: どのカードにも、判定に使う属性があるよ。
