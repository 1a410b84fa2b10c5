# Cards of ours that do what a sample of printed cards does: those with a cost that must be paid.
format: 1
game: musume
set: {id: LBX-COSTS, name: Sample costs}
cards:
  # Pays 2 cards from the hand to fetch any card.
  - id: LBX-E18
    kind: tactic
    name: {en: Deep Search, ja: ディープサーチ}
    attribute: slash
    pay: {from: hand, amount: 2}
    effects: {do: move, from: deck, to: hand}
  # Pays 2 cards from the hand to get back any command.
  - id: LBX-E21
    kind: tactic
    name: {en: Old Notes, ja: 古いノート}
    attribute: pierce
    pay: {from: hand, amount: 2}
    effects: {do: move, from: discard, to: hand, card: {kind: [strategy, tactic]}}
  # Pays 1 energy of any own unit to strip up to 2 from any opposing one.
  - id: LBX-E26
    kind: tactic
    name: {en: Short Circuit, ja: ショート}
    attribute: impact
    pay: {from: energy, unit: any}
    effects:
      do: choose_one
      options:
        - effects: {do: discard_energy, target: opponent, unit: any, amount: 2}
        - effects: {do: discard_energy, target: opponent, unit: any, amount: 1}
  # Pays a card from the hand to get back up to 2.
  - id: LBX-E28
    kind: tactic
    name: {en: Scrap Trade, ja: スクラップトレード}
    attribute: slash
    pay: {from: hand}
    effects: {do: move, from: discard, to: hand, amount: 2, optional: true}
