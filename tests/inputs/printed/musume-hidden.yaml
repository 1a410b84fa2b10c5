format: 1
game: musume
set: {id: HIDDEN-M, name: {en: Hands and Decks, ja: 手札とデッキ}}
cards:
  # The opponent shuffles their hand into their deck and draws 7.
  - id: HIDDEN-01
    kind: tactic
    name: {en: Forged Orders, ja: にせの命令書}
    attribute: slash
    effects:
      - {do: move, from: hand, to: deck, amount: all, where: shuffled, target: opponent}
      - {do: draw, amount: 7, target: opponent}
  # Both players reveal their hands, and shuffle every command in them into their decks.
  - id: HIDDEN-02
    kind: tactic
    name: {en: Kit Inspection, ja: 持ち物検査}
    attribute: pierce
    effects:
      - {do: look, at: hand, reveal: true, take: all, card: {kind: [strategy, tactic]}, to: deck, where: shuffled}
      - {do: look, at: hand, reveal: true, take: all, card: {kind: [strategy, tactic]}, to: deck, where: shuffled, target: opponent}
  # Trades a unit in the hand for one in the deck. Both are shown.
  - id: HIDDEN-03
    kind: tactic
    name: {en: Exchange Student, ja: 交換留学}
    attribute: impact
    pay: {from: hand, to: deck, card: {kind: unit}}
    effects: {do: move, from: deck, to: hand, card: {kind: unit}}
  # Looks at the top 5, attaches up to 2 to reserve units as energy, and shuffles the rest in.
  - id: HIDDEN-04
    kind: tactic
    name: {en: Field Dynamo, ja: 野外発電機}
    attribute: slash
    effects: {do: look, top: 5, take: 2, optional: true, to: energy, unit: reserve, rest: shuffled}
  # Both players shuffle their hands into their decks and draw 4.
  - id: HIDDEN-05
    kind: strategy
    name: {en: Fresh Briefing, ja: 作戦の練り直し}
    attribute: pierce
    effects:
      - {do: move, from: hand, to: deck, amount: all, where: shuffled}
      - {do: move, from: hand, to: deck, amount: all, where: shuffled, target: opponent}
      - {do: draw, amount: 4}
      - {do: draw, amount: 4, target: opponent}
  # Shuffles the hand into the deck and draws 8, and the turn ends.
  - id: HIDDEN-06
    kind: strategy
    name: {en: Day Off, ja: お休みの日}
    attribute: impact
    effects:
      - {do: move, from: hand, to: deck, amount: all, where: shuffled}
      - {do: draw, amount: 8}
      - {do: end_turn}
