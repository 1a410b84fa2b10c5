format: 1
game: lbx
set: {id: HIDDEN-L, name: {en: Hands and Decks, ja: 手札とデッキ}}
cards:
  # Trashes the whole chance gauge, for 500 AP a card.
  - id: HIDDEN-11
    kind: support
    name: {en: Full Burn, ja: 全力放出}
    color: blue
    action: {attributes: slash, ap: 1000}
    effects: {do: move, from: chance, to: trash, amount: all, each: {do: ap_bonus, amount: 500}}
  # Shuffles the hand into the deck and draws as many.
  - id: HIDDEN-12
    kind: support
    name: {en: Parts Swap, ja: パーツ総入れかえ}
    color: red
    action: {attributes: pierce, ap: 1000}
    effects: {do: move, from: hand, to: deck, amount: all, where: shuffled, each: {do: draw, amount: 1}}
  # Draws up to 4 in hand, and puts a card back on top for the next action.
  - id: HIDDEN-13
    kind: support
    name: {en: Planned Move, ja: 仕込み}
    color: blue
    action: {attributes: impact, ap: 1000}
    effects: [{do: draw_until, hand: 4}, {do: move, from: hand, to: deck, where: top}]
  # The opponent trashes a card of their hand at random.
  - id: HIDDEN-14
    kind: support
    name: {en: Static, ja: ノイズ}
    color: red
    action: {attributes: slash, ap: 1000}
    effects: {do: move, from: hand, to: trash, random: true, target: opponent}
  # Shuffles up to 3 trashed cards into the deck.
  - id: HIDDEN-15
    kind: support
    name: {en: Scrap Run, ja: スクラップ回収}
    color: blue
    action: {attributes: pierce, ap: 1000}
    effects: {do: move, from: trash, to: deck, amount: 3, optional: true, where: shuffled}
  # Looks at the top 3 and puts them back in any order.
  - id: HIDDEN-16
    kind: support
    name: {en: Forecast, ja: 先読み}
    color: red
    action: {attributes: impact, ap: 1000}
    effects: {do: look, top: 3, rest: top}
  # Looks at the top 4, may take an LBX, and puts the rest on the bottom.
  - id: HIDDEN-17
    kind: support
    name: {en: Shop Window, ja: ショーウィンドウ}
    color: blue
    action: {attributes: slash, ap: 1000}
    effects: {do: look, top: 4, take: 1, card: {kind: lbx}, rest: bottom}
  # Looks at the opponent's hand and trashes a card of it.
  - id: HIDDEN-18
    kind: support
    name: {en: Wiretap, ja: 通信傍受}
    color: red
    action: {attributes: pierce, ap: 1000}
    effects: {do: look, at: hand, target: opponent, take: 1, to: trash}
  # Reveals the top card. A red LBX goes to the chance gauge, for 1000 AP.
  - id: HIDDEN-19
    kind: support
    name: {en: Lucky Box, ja: 福袋}
    color: blue
    action: {attributes: impact, ap: 1000}
    effects: {do: look, reveal: true, take: 1, card: {color: red}, to: chance, then: {do: ap_bonus, amount: 1000}}
  # Looks at the top card of the opponent's deck.
  - id: HIDDEN-20
    kind: support
    name: {en: Periscope, ja: 潜望鏡}
    color: red
    action: {attributes: slash, ap: 1000}
    effects: {do: look, target: opponent}
