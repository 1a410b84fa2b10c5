# Decoys, and effects that wait for a later turn or for a hit of some size.
format: 1
game: musume
set: {id: MORE, name: {en: Decoys and guards, ja: おとりと守り}}
cards:
  # A command that is fielded as a unit. It can't ail or retreat, leaves no wreck, and may be discarded at will.
  - id: MORE-01
    kind: unit
    name: {en: Scarecrow, ja: かかし}
    attribute: impact
    hp: 10
    retreat: 0
    weapon: melee
    decoy: true
    leaves_no_wreck: true
    skills: []
    standing: [{do: retreat_cost, amount: 0, blocks_retreat: true}, {do: guard, amount: 0, blocks_ailments: any}]
    abilities: {name: {en: Pack Up, ja: かたづけ}, effects: {do: recall, unit: this, to: discard}}
  # No opposing unit can retreat while it is in front.
  - id: MORE-02
    kind: unit
    name: {en: Gatekeeper, ja: 門番}
    attribute: slash
    hp: 90
    retreat: 2
    weapon: melee
    standing: {do: retreat_cost, amount: 0, blocks_retreat: true, reach: opposing, where: main}
    skills: {name: {en: Shove, ja: 押し返し}, cost: 0, damage: 30}
  # Fetches a tactic, which a decoy is while in the deck.
  - id: MORE-03
    kind: tactic
    name: {en: Prop Room, ja: 道具部屋}
    attribute: pierce
    effects: {do: move, from: deck, to: hand, card: {kind: tactic}}
  # Its skill makes the one in its next turn stronger.
  - id: MORE-04
    kind: unit
    name: {en: Windup, ja: ゼンマイ}
    attribute: slash
    hp: 90
    retreat: 0
    weapon: melee
    skills: {name: {en: Wind Up, ja: ねじまき}, cost: 0, damage: 10, effects: {do: damage_bonus, amount: 20, turn: next}}
  # It takes no damage from a hit of 30 or more. Its skill stops a hit of 30 or less for a turn.
  - id: MORE-05
    kind: unit
    name: {en: Mime, ja: パントマイム}
    attribute: pierce
    hp: 40
    retreat: 1
    weapon: ranged
    standing: {do: guard, amount: all, hit: {min: 30}}
    skills: {name: {en: Harden, ja: かたくなる}, cost: 0, effects: {do: guard, amount: all, hit: {max: 30}}}
  # Its wearer retreats for nothing.
  - id: MORE-06
    kind: uniform
    name: {en: Hover Boots, ja: ホバーブーツ}
    attribute: impact
    fits: any
    standing: {do: retreat_cost, amount: all}
  # It stays in play, and once in their turn each player may heal their main unit.
  - id: MORE-07
    kind: tactic
    name: {en: Field Hospital, ja: 救護所}
    attribute: pierce
    abilities: {name: {en: First Aid, ja: 手当て}, effects: {do: heal, amount: 10}}
