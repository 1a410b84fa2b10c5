# Test cards that between them use every LBX verb, condition and trigger. Their ids say what they are for.
format: 1
game: lbx
set: {id: TEST-L, name: LBX engine tests}
cards:
  - {id: SLASH, kind: lbx, name: Sabre, attribute: slash, color: red, ap: {0: 1000}, action: {attributes: [slash], ap: 1000}}
  - {id: PIERCE, kind: lbx, name: Pike, attribute: pierce, color: blue, ap: {0: 2000}, action: {attributes: [pierce], ap: 2000}}
  - {id: IMPACT, kind: lbx, name: Maul, attribute: impact, color: red, ap: {0: 3000}, action: {attributes: [slash, impact], ap: 3000}}
  - {id: GROWS, kind: lbx, name: Cadet, attribute: slash, color: blue, ap: {1: 2000, 3: 5000}, action: {attributes: [slash], ap: 2000}}
  - {id: MATE, kind: lbx, name: Squire, team: [Pike], attribute: pierce, color: blue, ap: {0: 1000}, action: {attributes: [pierce], ap: 1000}}
  - id: FIRES
    kind: lbx
    name: Cannon
    attribute: impact
    color: red
    ap: {0: 1000}
    action: {attributes: [impact], ap: 1000}
    function: {name: Shell, cost: [any], ap: 4000, damage: 2, effects: [{do: seal, what: function}]}
  - id: NAMED
    kind: lbx
    name: Pike II
    type: Pike
    attribute: pierce
    color: blue
    ap: {0: 2000}
    action: {attributes: [pierce], ap: 1000}
    function: {name: Skewer, cost: [any], name_cost: [pierce], ap: 6000, damage: 3, effects: [{do: seal, what: action}]}
  - id: SURE
    kind: lbx
    name: Marksman
    attribute: pierce
    color: red
    ap: {0: 1000}
    action: {attributes: [pierce], ap: 1000}
    triggers: [{when: played, effects: [{do: sure_action}]}]
  - id: GLOATS
    kind: lbx
    name: Champion
    attribute: slash
    color: red
    ap: {0: 2000}
    action: {attributes: [slash], ap: 1000}
    triggers: [{when: wins, effects: [{do: mill, amount: 2, target: opponent}]}]
  - id: GRUDGE
    kind: lbx
    name: Avenger
    attribute: impact
    color: blue
    ap: {0: 1000}
    action: {attributes: [impact], ap: 1000}
    triggers:
      - when: loses
        effects:
          - {do: ap_bonus, amount: 2000, turn: next}
          - {do: damage_bonus, amount: 1, turn: next}
          - {do: move, from: trash, to: hand, optional: true}
  - id: SILENCES
    kind: lbx
    name: Jammer
    attribute: slash
    color: blue
    ap: {0: 1000}
    action: {attributes: [slash], ap: 1000}
    ability: {effects: [{do: seal, what: support}]}
  - id: TRADES
    kind: lbx
    name: Broker
    attribute: impact
    color: blue
    ap: {0: 1000}
    action: {attributes: [impact], ap: 1000}
    ability: {level: 1, effects: [{do: move, from: hand, to: trash, amount: 2, optional: true, then: [{do: ap_bonus, amount: 3000}]}]}
  - {id: STUDY, kind: support, name: Study, color: blue, action: {attributes: [pierce], ap: 1000}, effects: [{do: draw, amount: 2}, {do: draw, amount: 1, target: opponent}]}
  - {id: SAP, kind: support, name: Smoke, color: red, action: {attributes: [impact], ap: 1000}, effects: [{do: ap_bonus, amount: -3000, target: opponent}, {do: damage_bonus, amount: -2, target: opponent}]}
  - {id: PER-RED, kind: support, name: Embers, color: red, action: {attributes: [slash], ap: 1000}, effects: [{do: ap_bonus, amount: 1000, per: {count: trash, card: {color: red}, max: 3}}]}
  - {id: PER-LEVEL, kind: support, name: Giant Killer, color: blue, level: 1, only: [Pike], action: {attributes: [slash], ap: 1000}, effects: [{do: damage_bonus, amount: 1, per: {count: level, who: opponent}}]}
  - {id: SEARCH, kind: support, name: Scouting, color: blue, action: {attributes: [pierce], ap: 1000}, effects: [{do: move, from: deck, to: hand, card: {name: Pike}}]}
  - {id: RECYCLE, kind: support, name: Salvage, color: blue, action: {attributes: [impact], ap: 1000}, effects: [{do: move, from: trash, to: deck, amount: 2}]}
  - {id: STOCK, kind: support, name: Stockpile, color: red, action: {attributes: [impact], ap: 1000}, effects: [{do: move, from: hand, to: chance}]}
  - {id: RAID, kind: support, name: Raid, color: red, action: {attributes: [slash], ap: 1000}, effects: [{do: move, from: chance, to: trash, target: opponent}, {do: move, from: hand, to: trash, target: opponent}]}
  - id: FUSSY
    kind: support
    name: Fine Print
    color: blue
    action: {attributes: [slash, pierce, impact], ap: 0}
    effects:
      - {do: ap_bonus, amount: 1000, if: {lbx: {kind: lbx, attribute: slash}, first: true}}
      - {do: ap_bonus, amount: 2000, if: [{behind: true}, {who: opponent, function: false}]}
      - {do: damage_bonus, amount: 1, if: {action: hit, deck: {max: 20}, hand: {min: 1}}}
      - {do: draw, amount: 1, if: {level: {min: 1}, chance: {max: 2}, trash: {min: 1, max: 9}}}
  - {id: COSTLY, kind: support, name: All In, color: red, action: {attributes: [slash], ap: 1000}, pay: [{from: hand, amount: 2}, {from: deck}], effects: [{do: ap_bonus, amount: 4000}]}
  - {id: CHOOSY, kind: lbx, name: Gourmet, attribute: slash, color: red, ap: {0: 1000}, action: {attributes: [slash], ap: 1000}, ability: {pay: {from: hand, card: {kind: support}}, effects: [{do: ap_bonus, amount: 3000}]}}
  - {id: TEMPTS, kind: lbx, name: Dealer, attribute: slash, color: blue, ap: {0: 1000}, action: {attributes: [slash], ap: 1000}, triggers: [{when: played, effects: [{do: may_pay, pay: {from: hand, amount: 2, card: {color: blue}}, then: [{do: ap_bonus, amount: 5000}], otherwise: [{do: mill, amount: 1}]}]}]}
  - {id: FORK, kind: support, name: Fork, color: blue, action: {attributes: [slash], ap: 1000}, effects: [{do: choose_one, options: [{effects: {do: draw, amount: 1}}, {effects: {do: ap_bonus, amount: 2000}}]}]}
  - {id: BACKS, name: Spotter, kind: lbx, attribute: slash, color: red, ap: {0: 1000}, action: {attributes: [slash], ap: 1000}, assist: {from: [level, chance], standing: {do: ap_bonus, amount: 500, per: {count: chance}}, ability: {effects: {do: ap_bonus, amount: 1000}}}}
  - {id: CHEERS, name: Mascot, kind: lbx, attribute: slash, color: red, ap: {0: 1000}, action: {attributes: [slash], ap: 1000}, assist: {from: level, triggers: [{when: played, effects: {do: draw, amount: 1}}, {when: acts, effects: {do: damage_bonus, amount: 1}}]}}
  - {id: RISES, name: Rival, kind: lbx, attribute: slash, color: red, ap: {0: 1000}, action: {attributes: [slash], ap: 1000}, standing: {do: ap_bonus, amount: 1000, per: {count: lbx_level, who: opponent}, if: {support: {color: blue}}}}
  - {id: RETURNS, name: Boomerang, kind: lbx, attribute: slash, color: red, ap: {0: 1000}, action: {attributes: [slash], ap: 1000}, triggers: {when: loses, effects: [{do: send_lbx, to: hand, if: {chance: {min: 1, card: {color: blue}}}}, {do: send_lbx, to: deck, target: opponent, if: {who: opponent, lbx: {level: {max: 1}}}}]}}
  - {id: EJECT, kind: support, name: Eject, color: blue, action: {attributes: [slash], ap: 1000}, effects: {do: send_lbx, to: hand, target: opponent, at_once: true, if: {who: opponent, has_lbx: true}}, triggers: {when: turned_over, effects: {do: move, from: trash, to: hand}}}
  - {id: REDEAL, kind: support, name: Redeal, color: blue, action: {attributes: [slash], ap: 1000}, effects: [{do: move, from: hand, to: deck, amount: all, where: shuffled, each: {do: draw, amount: 1}}, {do: draw_until, hand: 1}]}
  - {id: STASH, kind: support, name: Stash, color: blue, action: {attributes: [slash], ap: 1000}, effects: [{do: draw_until, hand: 3}, {do: move, from: hand, to: deck, where: top}, {do: move, from: hand, to: deck, target: opponent, random: true}]}
  - {id: SIFT, kind: support, name: Sift, color: blue, action: {attributes: [slash], ap: 1000}, effects: [{do: look, top: 3, take: 1, rest: top}, {do: look, target: opponent, top: 2}]}
  - {id: SPY, kind: support, name: Spy, color: blue, action: {attributes: [slash], ap: 1000}, effects: [{do: look, at: hand, target: opponent, take: 1, to: trash}, {do: look, top: 2, reveal: true, take: all, to: chance, rest: bottom}]}
  - {id: RECYCLES, kind: support, name: Recycle, color: red, action: {attributes: [slash], ap: 1000}, pay: {from: level, to: deck, card: {other_than: Fork}}, effects: [{do: choose_one, options: [{effects: {do: move, from: trash, to: hand, card: {ap: {max: 2000}}}}, {effects: {do: damage_bonus, amount: 1}}]}]}
  - {id: WEIGHS, kind: support, name: Scales, color: blue, action: {attributes: [slash], ap: 1000}, effects: [{do: ap_bonus, amount: 100, if: {more: level}}, {do: ap_bonus, amount: 200, if: {as_many: chance}}, {do: ap_bonus, amount: 400, if: {fewer: deck}}, {do: ap_bonus, amount: 800, if: {as_many: deck}}, {do: ap_bonus, amount: 10, if: {action_card: {attribute: pierce}}}, {do: ap_bonus, amount: 20, if: {action_card: {attribute: slash}}}]}
  - {id: BARTER, kind: support, name: Barter, color: red, action: {attributes: [slash], ap: 1000}, effects: {do: may_pay, pay: {from: hand, to: deck, card: {name_contains: e, other_than: Smoke, ap: {max: 3000}}}, then: {do: choose_one, options: [{effects: {do: draw, amount: 1}}, {effects: {do: damage_bonus, amount: 1}}]}}}
  - {id: DAMPS, name: Damper, kind: lbx, attribute: slash, color: red, ap: {0: 1000}, action: {attributes: [slash], ap: 1000}, standing: {do: damage_bonus, amount: -1, target: opponent}}
