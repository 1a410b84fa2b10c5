# Test cards that between them use every Soukou Musume verb, condition, standing effect and trigger. Their ids say what they are for.
format: 1
game: musume
set: {id: TEST-M, name: Soukou Musume engine tests}
cards:
  - {id: PLAIN, kind: unit, name: Private, attribute: impact, hp: 60, retreat: 0, weapon: ranged, skills: [{name: Shot, cost: 0, damage: 30}]}
  - id: BLADE
    kind: unit
    name: Blade
    attribute: slash
    advantage: pierce
    hp: 100
    retreat: 1
    weapon: melee
    skills:
      - {name: Cut, cost: 0, damage: 20}
      - {name: Build Up, cost: 1, damage: 0, effects: [{do: damage_bonus, amount: 10, per: {count: energy, max: 3}}]}
      - {name: Last Resort, cost: 0, damage: 60, after: [{do: damage, amount: 60, target: you}]}
  - id: LANCE
    kind: unit
    name: Lance
    attribute: pierce
    advantage: impact
    hp: 80
    retreat: 2
    weapon: melee
    skills:
      - {name: Gamble, cost: 0, damage: 10, effects: [{do: judge, win: [{do: damage_bonus, amount: 20}], lose: [{do: inflict, state: light, target: you}]}]}
      - {name: Shove, cost: 0, damage: 20, effects: [{do: switch, target: opponent, chooser: opponent}]}
      - {name: All In, cost: 0, damage: 10, effects: [{do: move, from: hand, to: discard, optional: true, then: [{do: damage_bonus, amount: 30}]}]}
  - id: WALL
    kind: unit
    name: Wall
    attribute: pierce
    hp: 70
    retreat: 2
    weapon: ranged
    skills: [{name: Snipe, cost: 0, effects: [{do: damage, amount: 30, unit: any}]}]
    standing:
      - {do: guard, amount: 30, against: melee}
      - {do: retreat_cost, amount: -1, per: {count: wrecks}}
  - id: RAGES
    kind: unit
    name: Fury
    attribute: slash
    hp: 90
    retreat: 1
    weapon: melee
    skills: [{name: Swing, cost: 0, damage: 10}]
    standing: [{do: damage_bonus, amount: 30, if: {state: [light, medium]}}]
  - id: BURSTS
    kind: unit
    name: Mine
    attribute: impact
    hp: 20
    retreat: 0
    weapon: melee
    skills: [{name: Bump, cost: 0, damage: 10}]
    triggers:
      - {when: wrecked, effects: [{do: damage, amount: 20}, {do: guard, amount: 10}]}
      - {when: wrecked, effects: {do: move, from: deck, to: hand, if: {hand: {min: 3}}}}
  - id: SKIRMISHER
    kind: unit
    name: Skirmisher
    attribute: pierce
    hp: 70
    retreat: 1
    weapon: melee
    skills:
      - name: Hit and Run
        cost: 0
        damage: 10
        after: [{do: switch}, {do: damage, amount: 10, unit: this, per: {count: energy, unit: this}, if: {unit: this, weapon: melee}}]
  - id: THORNS
    kind: unit
    name: Briar
    attribute: pierce
    hp: 60
    retreat: 0
    weapon: melee
    skills: [{name: Prick, cost: 0, damage: 20, after: {do: switch}}]
    triggers:
      - {when: damaged, unless: {unit: this, state: medium}, effects: {do: damage, amount: 10, unit: attacker}}
      - {when: deployed, optional: true, effects: {do: draw, amount: 1}}
      - {when: wrecks, effects: {do: energize, unit: this}}
      - {when: retreats, effects: {do: heal, amount: 20, unit: this}}
  - id: RESTLESS
    kind: unit
    name: Spinner
    attribute: slash
    hp: 80
    retreat: 0
    weapon: melee
    skills: [{name: Whirl, cost: 1, damage: 20}]
    triggers: [{when: advances, effects: [{do: damage, amount: 10}, {do: switch}]}]
  - id: MEDIC
    kind: unit
    name: Medic
    attribute: impact
    hp: 70
    retreat: 1
    weapon: ranged
    skills: [{name: Jab, cost: 1, damage: 20}]
    standing: [{do: damage_bonus, amount: 10, reach: yours, only: {attribute: slash}, where: reserve}]
    abilities:
      - {name: Mend, repeatable: true, if: {unit: this, state: normal}, effects: {do: heal, amount: 10, unit: any}}
      - {name: Scout, where: main, unless: {unit: this, ailment: any}, effects: {do: draw, amount: 1}}
    triggers:
      - {when: charged, effects: {do: heal, amount: 10, unit: this}}
      - {when: equipped, effects: {do: guard, amount: 10, unit: this}}
      - {when: turn_start, where: reserve, if: {hp: {max: 50}}, effects: {do: heal, amount: 10}}
      - {when: turn_end, where: main, effects: {do: damage, amount: 10}}
  - id: BATON
    kind: uniform
    name: Baton
    attribute: pierce
    fits: any
    abilities: [{name: Step In, where: reserve, pay: {from: deck}, effects: {do: energize, unit: this}}]
    triggers:
      - {when: main_falls, where: reserve, optional: true, effects: {do: move_energy, to: reserve}}
      - {when: equipped, effects: {do: draw, amount: 1}}
  - {id: CRASH, kind: strategy, name: Pile-Up, attribute: slash, effects: [{do: damage, amount: 90}, {do: damage, amount: 90, target: you}]}
  - {id: SMOKE, kind: tactic, name: Smoke, attribute: impact, standing: {do: guard, amount: 10, reach: yours}}
  - {id: ICE, kind: tactic, name: Ice Rink, attribute: slash, standing: {do: retreat_cost, amount: -1, reach: all}}
  - {id: FOG, kind: strategy, name: Fog, attribute: impact, effects: {do: draw, amount: 1}, standing: {do: damage_bonus, amount: -10, reach: opposing}}
  - id: BLADE-UNI
    kind: uniform
    name: Blade
    attribute: slash
    hp: 30
    damage: 10
    skills: [{name: Overdrive, cost: 2, damage: 70, ex: true, after: [{do: discard_energy, amount: 2}]}]
  - {id: COAT, kind: uniform, name: Coat, attribute: impact, fits: any, hp: 10, standing: [{do: guard, amount: 10}, {do: retreat_cost, amount: 1, if: {who: opponent, weapon: ranged}}]}
  - {id: PLAN, kind: strategy, name: Plan, attribute: slash, effects: [{do: draw, amount: 2}]}
  - {id: SEARCH, kind: strategy, name: Recruit, attribute: pierce, effects: [{do: move, from: deck, to: hand, card: {kind: unit}}]}
  - {id: RECALL, kind: strategy, name: Recall, attribute: impact, effects: [{do: move, from: discard, to: hand, card: {attribute: slash}}]}
  - {id: RECYCLE, kind: strategy, name: Salvage, attribute: impact, effects: [{do: move, from: discard, to: deck, amount: 2}]}
  - {id: RAID, kind: strategy, name: Raid, attribute: pierce, effects: [{do: move, from: hand, to: discard, target: opponent}]}
  - {id: HEAL, kind: tactic, name: Patch, attribute: pierce, effects: [{do: heal, amount: 30, unit: any}]}
  - {id: REPAIR, kind: tactic, name: Overhaul, attribute: slash, effects: [{do: repair, unit: each}]}
  - {id: DENT, kind: tactic, name: Dent, attribute: impact, effects: [{do: inflict, state: light}]}
  - {id: BARRAGE, kind: tactic, name: Barrage, attribute: impact, effects: [{do: damage, amount: 10, unit: each_reserve, per: {count: reserve, who: opponent}}]}
  - {id: BRACE, kind: tactic, name: Brace, attribute: slash, effects: [{do: guard, amount: 20, against: ranged}]}
  - {id: WEAKEN, kind: tactic, name: Glare, attribute: pierce, effects: [{do: damage_bonus, amount: -20, target: opponent}]}
  - {id: PIN, kind: tactic, name: Net, attribute: pierce, effects: [{do: pin}]}
  - id: VIPER
    kind: unit
    name: Viper
    equips_at_once: true
    attribute: slash
    hp: 90
    retreat: 1
    weapon: melee
    skills:
      - {name: Venom, cost: 0, damage: 10, effects: [{do: afflict, ailment: poison}]}
      - {name: Shock, cost: 0, effects: [{do: afflict, ailment: paralysis}]}
      - {name: Lull, cost: 0, effects: [{do: afflict, ailment: sleep}, {do: afflict, ailment: burn}]}
      - {name: Dazzle, cost: 0, effects: [{do: afflict, ailment: confusion}]}
      - {name: Coil, cost: 0, effects: [{do: guard, amount: all, blocks_effects: true}]}
      - {name: Flurry, cost: 0, damage: 0, effects: [{do: judge, times: 3, win: {do: damage_bonus, amount: 20}}]}
      - {name: Overheat, cost: 0, damage: 10, after: [{do: afflict, ailment: jam, target: you}, {do: discard_energy, amount: all}]}
  - id: FUMES
    kind: tactic
    name: Fumes
    attribute: pierce
    effects:
      - {do: cure, ailment: sleep, only: {name: Viper, attribute: slash, weapon: melee, state: normal, ailment: any}}
      - {do: judge, times: 2, needed: 2, until_failure: true, win: {do: afflict, ailment: burn, amount: 10, ends: turn}}
  - id: GHOST
    kind: unit
    name: Ghost
    attribute: pierce
    hp: 70
    retreat: 0
    weapon: ranged
    skills:
      - {name: Vanish, cost: 0, damage: 20, after: [{do: recall, unit: this, to: deck, with_cards: true}]}
      - {name: Banish, cost: 0, damage: 20, effects: [{do: recall, target: opponent}]}
      - {name: Haunt, cost: 0, damage: 10, effects: [{do: return_energy, target: opponent}, {do: deploy, from: discard}]}
      - {name: Mimic, cost: 0, damage: 0, effects: [{do: copy_skill}]}
  - {id: SCOOP, kind: tactic, name: Scoop, attribute: slash, effects: [{do: recall, unit: any, with_cards: true}]}
  - {id: MUSTER, kind: tactic, name: Muster, attribute: impact, effects: [{do: deploy, amount: 2, optional: true, card: {attribute: slash}}]}
  - {id: TAILOR, kind: tactic, name: Tailor, attribute: pierce, effects: [{do: equip, unit: any, card: {attribute: impact}}]}
  - {id: STRIP, kind: tactic, name: Strip, attribute: slash, effects: [{do: unequip, target: opponent, amount: all, to: hand}]}
  - {id: FEED, kind: tactic, name: Feed, attribute: impact, effects: [{do: energize, from: hand, unit: any}, {do: energize, from: discard}, {do: end_turn}]}
  - {id: SHUNT, kind: tactic, name: Shunt, attribute: pierce, effects: [{do: move_energy, unit: any, to: any}, {do: move_damage, amount: 20, safely: true}]}
  - id: REFIT
    kind: tactic
    name: Refit
    attribute: slash
    effects:
      - {do: unequip}
      - {do: may, effects: {do: cure}}
      - {do: equip, from: discard}
      - {do: return_energy, amount: all, unit: reserve}
      - {do: move_damage, amount: all, unit: reserve, to: main}
  - {id: TEND, kind: tactic, name: Tend, attribute: impact, effects: [{do: may, effects: [{do: heal, amount: 10, unit: any}, {do: energize, unit: chosen}]}]}
  - {id: CURE, kind: tactic, name: Remedy, attribute: slash, effects: [{do: cure}, {do: heal, amount: all, unit: any, only: {weapon: ranged}}]}
  - id: TALLY
    kind: tactic
    name: Tally
    attribute: impact
    effects:
      - {do: damage, amount: 10, per: {count: damage, beyond: 1}, if: {more: wrecks, fewer: hand, as_many: uniforms}}
      - {do: damage, amount: 10, per: {count: retreat, who: opponent}, if: {who: opponent, ailment: any, retreat: {min: 1}}}
      - {do: damage, amount: 10, per: {count: discard, card: {kind: unit}}, if: {discard: {min: 2}, damage: {max: 0}}}
  - {id: FUEL, kind: tactic, name: Fuel, attribute: slash, effects: [{do: energize, amount: 2}]}
  - {id: DRAIN, kind: tactic, name: Leak, attribute: impact, effects: [{do: discard_energy, target: opponent}]}
  - {id: RELAY, kind: tactic, name: Relay, attribute: slash, effects: [{do: move_energy, amount: 2}]}
  - {id: HAND-BACK, kind: tactic, name: Hand Back, attribute: pierce, effects: [{do: move_energy, to: reserve}]}
  - {id: SWAP, kind: tactic, name: Swap, attribute: impact, effects: [{do: switch}]}
  - {id: DARE, kind: tactic, name: Dare, attribute: slash, effects: [{do: judge, win: [{do: inflict, state: medium}], lose: [{do: draw, amount: 1}]}]}
  - id: FUSSY
    kind: tactic
    name: Fine Print
    attribute: pierce
    effects:
      - {do: damage_bonus, amount: 10, if: [{name: Blade, uniforms: {max: 1}}, {who: opponent, attribute: pierce}]}
      - {do: heal, amount: 10, if: {hp: {max: 50}, energy: {min: 1}}}
      - {do: draw, amount: 1, if: {hand: {max: 3}, reserve: {min: 1}, wrecks: {max: 2}}}
  - {id: COSTLY, kind: tactic, name: All In, attribute: slash, pay: [{from: hand, card: {kind: [strategy, tactic]}}, {from: energy, amount: 2, unit: any}], effects: [{do: draw, amount: 2}]}
  - {id: BURNS, kind: unit, name: Burner, attribute: impact, hp: 60, retreat: 1, weapon: melee, skills: [{name: Flare, cost: 0, damage: 40, pay: {from: deck, amount: 2}}, {name: Stoke, cost: 0, damage: 10, effects: [{do: may_pay, pay: {from: energy, unit: this}, then: [{do: damage_bonus, amount: 30}]}]}]}
  - {id: FORK, kind: tactic, name: Fork, attribute: pierce, effects: [{do: choose_one, target: opponent, options: [{effects: {do: mill, amount: 2, target: opponent}}, {effects: {do: damage, amount: 10}}]}]}
  - {id: REDEAL, kind: tactic, name: Redeal, attribute: pierce, effects: [{do: move, from: hand, to: deck, amount: all, where: shuffled, each: {do: draw, amount: 1}}, {do: draw_until, hand: 1}]}
  - {id: STASH, kind: tactic, name: Stash, attribute: pierce, effects: [{do: draw_until, hand: 3}, {do: move, from: hand, to: deck, where: top}, {do: move, from: hand, to: deck, target: opponent, random: true}]}
  - {id: SIFT, kind: tactic, name: Sift, attribute: pierce, effects: [{do: look, top: 3, take: 2, optional: true, to: energy, unit: any, rest: bottom}, {do: look, target: opponent, top: 2, rest: top}]}
  - {id: SPY, kind: tactic, name: Spy, attribute: pierce, effects: [{do: look, at: hand, target: opponent, reveal: true, take: 1, card: {kind: tactic}, to: deck}, {do: look, top: 2, take: 1, card: {kind: unit}}]}
  - {id: SCOUTS, kind: tactic, name: Scout, attribute: pierce, effects: [{do: may_pay, pay: {from: hand, card: {other_than: Fork}}, then: [{do: move, from: deck, to: hand, card: {weapon: melee, hp: {max: 90}, retreat: {max: 1}}}], otherwise: [{do: mill, amount: 1}, {do: move, from: discard, to: hand, card: {name_contains: er}}]}]}
  - {id: HARDY, kind: unit, name: Hardy, attribute: slash, hp: 90, retreat: 1, weapon: melee, standing: {do: guard, amount: 0, blocks_ailments: [sleep, poison]}, skills: [{name: Fumes, cost: 0, damage: 10, effects: [{do: damage_bonus, amount: 20, per: {count: units, card: {name: Hardy}}}, {do: afflict, ailment: poison}, {do: afflict, ailment: snare}]}]}
  - {id: SEALED, kind: unit, name: Sealed, attribute: slash, hp: 90, retreat: 1, weapon: melee, standing: {do: guard, amount: 0, blocks_effects: true}, skills: [{name: Bump, cost: 0, damage: 10, effects: {do: damage_bonus, amount: 10, per: {count: reserve, card: {weapon: melee}}}}]}
  - {id: BARTER, kind: tactic, name: Barter, attribute: slash, effects: {do: may_pay, pay: {from: hand, to: deck, card: {name_contains: a, other_than: Blade, hp: {max: 100}, retreat: {max: 2}}}, then: {do: choose_one, options: [{effects: {do: draw, amount: 1}}, {effects: {do: heal, amount: 10}}]}, otherwise: {do: mill, amount: 1}}}
  - {id: SWEEP, kind: tactic, name: Sweep, attribute: impact, effects: {do: discard_in_play}}
