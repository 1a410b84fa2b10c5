format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Tea for two, ja: おかわりをどうぞ}
position:
  turn: 15
  first: p1
  p1:
    deck: [TEA, 2 PONCHO]
    hand: [BATON, CRY]
    main: {unit: INVIT, damage: 70, energy: [DEQOO]}
    reserve:
      - {unit: WARRIOR, damage: 60, energy: [DEQOO]}
      - {unit: NAZU, state: wrecked}
  p2:
    deck: [3 PONCHO]
    main: {unit: TITAN, energy: [3 DEQOO]}
    reserve:
      - {unit: EMPEROR, energy: [2 DEQOO]}
puzzle:
  goal: win
  difficulty: medium
  obvious: [charge CRY main]
  rule: M15
  nudge:
    en: You won't wreck these two. Count the cards in both decks.
    ja: この2体はたおせないよ。2人のデッキの枚数を数えよう。
  explanation:
    en: >-
      Tea Break and Bag Check make Rival draw all 3 cards, and a player who can't draw for the turn loses. But
      the tea takes your own last 2, so a charge would lose: Baton Pass finds the energy instead.
    ja: おやつの時間と持ち物検査で3枚とも引かせれば、相手は次のターンに引けなくて負けるよ。ただし自分も最後の2枚を引くので、チャージはできないね。エネルギーはバトンパスで用意しよう。
  ruling:
    en: Any draw that can't be made loses, a charge's or a card's too.
    ja: チャージやカードの効果でも、引けなければ負けだよ。
