format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Tea for two, ja: おかわりをどうぞ}
position:
  turn: 15
  first: p1
  p1:
    deck: [TEA-PARTY, 2 WOOL-PONCHO]
    hand: [RELAY, FANFARE]
    main: {unit: WARDEN, damage: 70, energy: [DRONE]}
    reserve:
      - {unit: KNIGHT, damage: 60, energy: [DRONE]}
      - {unit: MERMAID, state: wrecked}
  p2:
    deck: [3 WOOL-PONCHO]
    main: {unit: GOLEM, energy: [3 DRONE]}
    reserve:
      - {unit: MONARCH, energy: [2 DRONE]}
puzzle:
  goal: win
  difficulty: medium
  obvious: [charge FANFARE main]
  rule: M15
  nudge:
    en: You won't wreck these two. Count the cards in both decks.
    ja: この2体はたおせないよ。2人のデッキの枚数を数えよう。
  explanation:
    en: >-
      Tea Party and Bag Check make Rival draw all 3 cards, and a player who can't draw for the turn loses. But the
      party takes your own last 2, so a charge would lose: Relay finds the energy instead.
    ja: お茶会と持ち物検査で3枚とも引かせれば、相手は次のターンに引けなくて負けるよ。ただし自分も最後の2枚を引くので、チャージはできないね。エネルギーはリレーで用意しよう。
  ruling:
    en: Any draw that can't be made loses, a charge's or a card's too.
    ja: チャージやカードの効果でも、引けなければ負けだよ。
