# A scenario for every verb. A title starts with the verb that it tests.
format: 1
game: musume
title: "draw: a player who can't draw it all takes what is there and loses"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [PLAN, HEAL], main: {unit: PLAIN}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use PLAN]
expect: {winner: p2, p1: {hand: [HEAL], discard: [PLAN]}}
---
format: 1
game: musume
title: "damage_bonus: per energy, up to its limit, on a printed 0"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: BLADE, energy: [4 PLAN]}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 skill 2]
expect: {p2: {main: {damage: 30}}}
---
format: 1
game: musume
title: "damage_bonus: the opponent's lasts for their next turn only"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [WEAKEN], main: {unit: BLADE}}
  p2: {deck: [10 PLAN], main: {unit: PLAIN}}
moves: [p1 use WEAKEN, p1 end, p2 skill 1, p1 end, p2 skill 1]
expect: {p1: {main: {damage: 40}}}
---
format: 1
game: musume
title: "damage_bonus: a standing one holds while its condition does"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [REPAIR], main: {unit: RAGES, state: light}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 skill 1, p2 end, p1 use REPAIR, p1 skill 1]
expect: {p2: {main: {damage: 50}}}
---
format: 1
game: musume
title: "judge: a failure takes the other branch"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [PLAN, HEAL, PLAN], main: {unit: LANCE}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 skill 1]
expect: {p1: {main: {state: light}, deck: [PLAN, HEAL]}, p2: {main: {damage: 10}}}
---
format: 1
game: musume
title: "move: a search takes a card that fits"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [2 PLAN, WALL], hand: [SEARCH], main: {unit: PLAIN}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use SEARCH, p1 choose WALL]
expect: {p1: {hand: [PLAN, WALL], deck: [PLAN], discard: [SEARCH]}}
---
format: 1
game: musume
title: "move: the only face-up card that fits is taken unasked"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [RECALL], main: {unit: PLAIN}, discard: [HEAL, BLADE]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use RECALL]
expect: {step: main, p1: {hand: [PLAN, BLADE]}}
---
format: 1
game: musume
title: "move: a command can't take itself back"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [2 PLAN], hand: [RECYCLE], main: {unit: PLAIN}, discard: [HEAL]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use RECYCLE]
expect: {p1: {deck: [PLAN, HEAL], discard: [RECYCLE]}}
---
format: 1
game: musume
title: "move: the opponent chooses from their own hand, even a hand of one"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [RAID], main: {unit: PLAIN}}
  p2: {deck: [10 PLAN], hand: [HEAL], main: {unit: BLADE}}
moves: [p1 use RAID]
expect: {step: choose, legal: [p2 choose HEAL]}
---
format: 1
game: musume
title: "move: a skill's optional cost raises its damage"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: LANCE}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 skill 3, p1 choose PLAN]
expect: {p1: {hand: []}, p2: {main: {damage: 40}}}
---
format: 1
game: musume
title: "heal: any unit but a wreck, and to no less than 0"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [HEAL], main: {unit: PLAIN}, reserve: [{unit: WALL, state: wrecked}, {unit: LANCE, damage: 20}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use HEAL, p1 choose r2, p1 charge PLAN r1]
expect: {refused: {rule: M6}, p1: {reserve: [{state: wrecked}, {damage: 0}]}}
---
format: 1
game: musume
title: "repair: each unit, but never a wreck"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [REPAIR], main: {unit: PLAIN, state: medium}, reserve: [{unit: WALL, state: wrecked}, {unit: LANCE, state: light}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use REPAIR]
expect: {p1: {main: {state: normal}, reserve: [{state: wrecked}, {state: normal}]}}
---
format: 1
game: musume
title: "inflict: light never mends a medium unit"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [3 DENT], main: {unit: PLAIN}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use DENT, p1 use DENT, p1 use DENT]
expect: {p2: {main: {state: medium}}}
---
format: 1
game: musume
title: "damage: each reserve unit, which can be wrecked where it stands"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [BARRAGE], main: {unit: PLAIN}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}, reserve: [{unit: WALL, damage: 50}, {unit: LANCE}]}
moves: [p1 use BARRAGE]
expect: {step: main, p2: {main: {damage: 0}, reserve: [{state: wrecked}, {damage: 20}]}}
---
format: 1
game: musume
title: "damage: no guard applies to it"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: WALL}}
  p2: {deck: [10 PLAN], main: {unit: BLADE, uniforms: [COAT]}, reserve: [{unit: WALL}]}
moves: [p1 skill 1, p1 choose main]
expect: {p2: {main: {damage: 30}}}
---
format: 1
game: musume
title: "damage: wrecking both last units is a draw"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: BLADE, damage: 40}}
  p2: {deck: [10 PLAN], main: {unit: PLAIN}}
moves: [p1 skill 3]
expect: {winner: draw}
---
format: 1
game: musume
title: "damage: when both main units fall, the player whose turn it is replaces first"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: BLADE, damage: 40}, reserve: [{unit: WALL}, {unit: LANCE}]}
  p2: {deck: [10 PLAN], main: {unit: PLAIN}, reserve: [{unit: WALL}, {unit: LANCE}]}
moves: [p1 skill 3, p1 promote r2]
expect: {step: promote, to_move: p2, p1: {main: {unit: LANCE}}}
---
format: 1
game: musume
title: "guard: it lasts through the opponent's next turn only"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [BRACE], main: {unit: BLADE}}
  p2: {deck: [10 PLAN], main: {unit: PLAIN}}
moves: [p1 use BRACE, p1 end, p2 skill 1, p1 end, p2 skill 1]
expect: {p1: {main: {damage: 40}}}
---
format: 1
game: musume
title: "guard: one against ranged skills lets a melee skill through"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [BRACE], main: {unit: BLADE}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use BRACE, p1 end, p2 skill 1]
expect: {p1: {main: {damage: 20}}}
---
format: 1
game: musume
title: "guard: a standing one comes off after the doubling"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: BLADE}}
  p2: {deck: [10 PLAN], main: {unit: WALL}}
moves: [p1 skill 1]
expect: {p2: {main: {damage: 10}}}
---
format: 1
game: musume
title: "guard: it never heals"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: RAGES}}
  p2: {deck: [10 PLAN], main: {unit: WALL, damage: 20}}
moves: [p1 skill 1]
expect: {p2: {main: {damage: 20}}}
---
format: 1
game: musume
title: "pin: no retreat in the next turn"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [PIN], main: {unit: BLADE}}
  p2: {deck: [10 PLAN], main: {unit: PLAIN}, reserve: [{unit: WALL}]}
moves: [p1 use PIN, p1 end, p2 retreat r1]
expect: {refused: {rule: M9}}
---
format: 1
game: musume
title: "pin: it is gone the turn after"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [PIN], main: {unit: BLADE}}
  p2: {deck: [10 PLAN], main: {unit: PLAIN}, reserve: [{unit: WALL}]}
moves: [p1 use PIN, p1 end, p2 end, p1 end, p2 retreat r1]
expect: {p2: {main: {unit: WALL}}}
---
format: 1
game: musume
title: "afflict: poison hurts after each turn, and does not add up"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: VIPER}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 skill 1, p2 end, p1 skill 1]
expect: {p2: {main: {damage: 50, ailments: [poison]}}}
---
format: 1
game: musume
title: "afflict: poison can wreck, and the turn then passes"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: VIPER}}
  p2: {deck: [10 PLAN], main: {unit: BLADE, damage: 80}, reserve: [{unit: PLAIN}, {unit: LANCE}]}
moves: [p1 skill 1, p2 promote r2]
expect: {turn: 4, to_move: p2, p2: {main: {unit: LANCE, damage: 0}}}
---
format: 1
game: musume
title: "afflict: retreating ends an ailment"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: VIPER}}
  p2: {deck: [10 PLAN], main: {unit: PLAIN}, reserve: [{unit: BLADE}]}
moves: [p1 skill 1, p2 retreat r1, p2 end]
expect: {p2: {main: {damage: 0}, reserve: [{damage: 20}]}}
---
format: 1
game: musume
title: "afflict: paralysis stops skills and retreat"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: VIPER}}
  p2: {deck: [10 PLAIN], main: {unit: PLAIN}, reserve: [{unit: BLADE}]}
moves: [p1 skill 2, p2 charge PLAIN main, p2 deploy PLAIN]
expect: {legal: [p2 end]}
---
format: 1
game: musume
title: "afflict: paralysis lasts one turn"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: VIPER}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 skill 2, p2 end, p1 end, p2 skill 1]
expect: {p1: {main: {damage: 20}}}
---
format: 1
game: musume
title: "afflict: a burn hurts before the judgements that end it and sleep"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAIN], main: {unit: VIPER}}
  p2: {deck: [10 LANCE], main: {unit: BLADE}}
moves: [p1 skill 3, p2 skill 1]
expect: {p1: {main: {damage: 20}}, p2: {main: {damage: 20}}}
---
format: 1
game: musume
title: "afflict: sleep and a burn go on while judgements fail"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 LANCE], main: {unit: VIPER}}
  p2: {deck: [10 PLAIN], main: {unit: BLADE}}
moves: [p1 skill 3, p2 end]
expect: {p2: {main: {damage: 40, ailments: [sleep, burn]}}}
---
format: 1
game: musume
title: "afflict: confusion replaces sleep"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 LANCE], main: {unit: VIPER}}
  p2: {deck: [10 PLAIN], main: {unit: BLADE}}
moves: [p1 skill 3, p2 end, p1 skill 4]
expect: {p2: {main: {ailments: [burn, confusion]}}}
---
format: 1
game: musume
title: "afflict: a confused unit that fails hurts itself instead"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 LANCE], main: {unit: VIPER}}
  p2: {deck: [10 PLAIN], main: {unit: BLADE}}
moves: [p1 skill 4, p2 skill 1]
expect: {turn: 5, p1: {main: {damage: 0}}, p2: {main: {damage: 30}}}
---
format: 1
game: musume
title: "afflict: a confused unit that wins uses its skill"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAIN], main: {unit: VIPER}}
  p2: {deck: [10 LANCE], main: {unit: BLADE}}
moves: [p1 skill 4, p2 skill 1]
expect: {p1: {main: {damage: 20}}, p2: {main: {damage: 0}}}
---
format: 1
game: musume
title: "afflict: your own jam lasts through your next turn"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: VIPER, energy: [3 PLAN]}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 skill 7, p2 end]
expect: {p1: {main: {ailments: [jam], energy: []}}}
---
format: 1
game: musume
title: "cure: ends ailments, and a filter leaves one unit to heal fully"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [CURE], main: {unit: BLADE, damage: 10, lasting: [{do: poison, amount: 10, ends: leaving}]}, reserve: [{unit: PLAIN, damage: 50}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use CURE, p1 end]
expect: {p1: {main: {damage: 10}, reserve: [{damage: 0}]}}
---
format: 1
game: musume
title: "guard: blocks all of a skill's damage and effects, but no command"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: VIPER}}
  p2: {deck: [10 PLAN], hand: [DENT], main: {unit: VIPER}}
moves: [p1 skill 5, p2 use DENT, p2 skill 1]
expect: {p1: {main: {damage: 0, state: light}}}
---
format: 1
game: musume
title: "judge: a prize for each of several wins"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [PLAIN, LANCE, BLADE, LANCE, 5 PLAIN], main: {unit: VIPER}}
  p2: {deck: [10 PLAIN], main: {unit: BLADE}}
moves: [p1 skill 6]
expect: {p2: {main: {damage: 40}}}
---
format: 1
game: musume
title: "damage: per 10 damage beyond the first, after comparing the players"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [TALLY], main: {unit: BLADE, damage: 45}, reserve: [{unit: PLAIN, state: wrecked}]}
  p2: {deck: [10 PLAN], hand: [2 PLAN], main: {unit: BLADE}}
moves: [p1 use TALLY]
expect: {p2: {main: {damage: 30}}}
---
format: 1
game: musume
title: "damage: per retreat cost of an ailing unit, and per discarded unit"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [TALLY], discard: [PLAIN, PLAN], main: {unit: BLADE}}
  p2: {deck: [10 PLAN], main: {unit: LANCE, lasting: [{do: snare, ends: leaving}]}}
moves: [p1 use TALLY]
expect: {p2: {main: {damage: 30}}}
---
format: 1
game: musume
title: "recall: the owner replaces a main unit, its cards are discarded, and the skill has no target"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: GHOST}}
  p2: {deck: [10 PLAN], main: {unit: BLADE, energy: [HEAL], uniforms: [COAT]}, reserve: [{unit: PLAIN}, {unit: LANCE}]}
moves: [p1 skill 2, p2 choose r2]
expect: {p2: {main: {unit: LANCE, damage: 0}, reserve: [{unit: PLAIN}], hand: [BLADE, PLAN], discard: [COAT, HEAL]}}
---
format: 1
game: musume
title: "recall: a last unit stays"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: GHOST}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 skill 2]
expect: {p2: {main: {unit: BLADE, damage: 20}}}
---
format: 1
game: musume
title: "recall: into the deck with its cards, after the damage"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: GHOST, energy: [2 HEAL]}, reserve: [{unit: PLAIN}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 skill 1]
expect: {p1: {deck: 12, main: {unit: PLAIN}, reserve: [], discard: []}, p2: {main: {damage: 20}}}
---
format: 1
game: musume
title: "recall: the reserve closes up"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [SCOOP], main: {unit: BLADE}, reserve: [{unit: PLAIN, energy: [HEAL]}, {unit: LANCE}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use SCOOP, p1 choose r1]
expect: {p1: {hand: [PLAN, PLAIN, HEAL], reserve: [{unit: LANCE}]}}
---
format: 1
game: musume
title: "return_energy: the newest goes to the hand"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], discard: [PLAN], main: {unit: GHOST}}
  p2: {deck: [10 PLAN], main: {unit: BLADE, energy: [HEAL, PIN]}}
moves: [p1 skill 3]
expect: {p2: {hand: [PIN, PLAN], main: {energy: [HEAL]}}}
---
format: 1
game: musume
title: "deploy: from the discard pile"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], discard: [PLAN, LANCE], main: {unit: GHOST}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 skill 3]
expect: {p1: {discard: [PLAN], reserve: [{unit: LANCE}]}}
---
format: 1
game: musume
title: "deploy: only while there is room"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [PLAN, 3 BLADE, LANCE], hand: [MUSTER], main: {unit: GHOST}, reserve: [{unit: PLAIN}, {unit: PLAIN}, {unit: PLAIN}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use MUSTER, p1 choose BLADE]
expect: {step: main, p1: {deck: 3}}
---
format: 1
game: musume
title: "equip: from the deck, on a unit that has just arrived"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [PLAN, COAT, PLAN], hand: [TAILOR, BLADE], main: {unit: GHOST}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 deploy BLADE, p1 use TAILOR, p1 choose r1, p1 choose COAT]
expect: {p1: {deck: 1, reserve: [{uniforms: [COAT]}]}}
---
format: 1
game: musume
title: "equip: a unit that equips at once needs no effect"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [VIPER, COAT], main: {unit: GHOST}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 deploy VIPER, p1 equip COAT r1]
expect: {p1: {reserve: [{uniforms: [COAT]}]}}
---
format: 1
game: musume
title: "unequip: losing its HP can wreck the wearer"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [STRIP], main: {unit: GHOST}}
  p2: {deck: [10 PLAN], main: {unit: BLADE, damage: 100, uniforms: [COAT]}, reserve: [{unit: PLAIN}]}
moves: [p1 use STRIP]
expect: {p2: {hand: [COAT], main: {unit: PLAIN}}}
---
format: 1
game: musume
title: "end_turn: after energy from the hand and the discard pile"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [FEED, HEAL], discard: [PIN], main: {unit: GHOST}, reserve: [{unit: PLAIN}, {unit: LANCE}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use FEED, p1 choose r2, p1 choose HEAL]
expect: {turn: 4, p1: {hand: [PLAN], discard: [FEED], main: {energy: [PIN]}, reserve: [{energy: []}, {energy: [HEAL]}]}}
---
format: 1
game: musume
title: "move_energy: between two reserve units"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [SHUNT], main: {unit: GHOST}, reserve: [{unit: PLAIN, energy: [HEAL]}, {unit: LANCE}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use SHUNT, p1 choose r2]
expect: {p1: {reserve: [{energy: []}, {energy: [HEAL]}]}}
---
format: 1
game: musume
title: "move_damage: safely, so not to a unit that it would wreck"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [SHUNT], main: {unit: BLADE, damage: 30}, reserve: [{unit: PLAIN, damage: 40}, {unit: LANCE}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use SHUNT, p1 choose main]
expect: {p1: {main: {damage: 10}, reserve: [{damage: 40}, {damage: 20}]}}
---
format: 1
game: musume
title: "copy_skill: its damage, and what comes after it, are yours"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: GHOST}, reserve: [{unit: PLAIN}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 skill 4, p1 option 3]
expect: {p1: {main: {damage: 60}}, p2: {main: {damage: 60}}}
---
format: 1
game: musume
title: "copy_skill: a skill that copies is not offered"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: GHOST}}
  p2: {deck: [10 PLAN], main: {unit: GHOST}}
moves: [p1 skill 4]
expect: {legal: [p1 option 1, p1 option 2, p1 option 3]}
---
format: 1
game: musume
title: "may: two effects on one chosen unit"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [TEND], main: {unit: GHOST}, reserve: [{unit: PLAIN, damage: 30}]}
  p2: {deck: [10 PLAN], main: {unit: GHOST}}
moves: [p1 use TEND, p1 option 1, p1 choose r1]
expect: {p1: {main: {energy: []}, reserve: [{damage: 20, energy: [PLAN]}]}}
---
format: 1
game: musume
title: "may: declining"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [TEND], main: {unit: GHOST, damage: 30}}
  p2: {deck: [10 PLAN], main: {unit: GHOST}}
moves: [p1 use TEND, p1 option 2]
expect: {step: main, p1: {main: {damage: 30, energy: []}}}
---
format: 1
game: musume
title: "energize: it takes what the deck has, and is no draw"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [PLAN, HEAL], hand: [FUEL], main: {unit: PLAIN}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use FUEL]
expect: {winner: null, p1: {deck: [], main: {energy: [HEAL]}}}
---
format: 1
game: musume
title: "discard_energy: the newest goes"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [DRAIN], main: {unit: PLAIN}}
  p2: {deck: [10 PLAN], main: {unit: BLADE, energy: [HEAL, PIN]}}
moves: [p1 use DRAIN]
expect: {p2: {discard: [PIN], main: {energy: [HEAL]}}}
---
format: 1
game: musume
title: "move_energy: the newest go to the main unit, in their order"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [RELAY], main: {unit: PLAIN}, reserve: [{unit: WALL}, {unit: LANCE, energy: [HEAL, PIN, DENT]}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use RELAY, p1 choose r2]
expect: {p1: {main: {energy: [PIN, DENT]}, reserve: [{energy: []}, {energy: [HEAL]}]}}
---
format: 1
game: musume
title: "move_energy: to the reserve"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [HAND-BACK], main: {unit: PLAIN, energy: [HEAL, PIN]}, reserve: [{unit: WALL}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use HAND-BACK]
expect: {p1: {main: {energy: [HEAL]}, reserve: [{energy: [PIN]}]}}
---
format: 1
game: musume
title: "switch: in any state, at no cost, and a retreat can follow"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [SWAP], main: {unit: LANCE, state: medium}, reserve: [{unit: PLAIN}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use SWAP, p1 retreat r1]
expect: {p1: {main: {unit: LANCE}, discard: [SWAP]}}
---
format: 1
game: musume
title: "switch: a skill's target stays the target, but isn't doubled in the reserve"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: LANCE}}
  p2: {deck: [10 PLAN], main: {unit: PLAIN}, reserve: [{unit: WALL}, {unit: LANCE}]}
moves: [p1 skill 2, p2 choose r2]
expect: {p2: {main: {unit: LANCE, damage: 0}, reserve: [{unit: WALL}, {unit: PLAIN, damage: 20}]}}
---
format: 1
game: musume
title: "retreat_cost: a standing effect lowers it, to no less than 0"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: WALL}, reserve: [{unit: PLAIN}, {unit: PLAIN, state: wrecked}, {unit: PLAIN, state: wrecked}, {unit: PLAIN, state: wrecked}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 retreat r1]
expect: {p1: {main: {unit: PLAIN}}}
---
format: 1
game: musume
title: "retreat_cost: a uniform raises it"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: PLAIN, uniforms: [COAT]}, reserve: [{unit: WALL}]}
  p2: {deck: [10 PLAN], main: {unit: PLAIN}}
moves: [p1 retreat r1]
expect: {refused: {rule: M9}}
---
format: 1
game: musume
title: "wrecked: the effects follow the promotion, and a guard outlasts the opponent's next turn"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: RAGES}}
  p2: {deck: [10 PLAN], main: {unit: BURSTS, damage: 10}, reserve: [{unit: PLAIN}]}
moves: [p1 skill 1, p2 end, p1 skill 1]
expect: {p1: {main: {damage: 20}}, p2: {main: {unit: PLAIN, damage: 0}}}
---
format: 1
game: musume
title: "wrecked: the effects can wreck a unit in turn"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: RAGES, damage: 70}}
  p2: {deck: [10 PLAN], main: {unit: BURSTS, damage: 10}, reserve: [{unit: PLAIN}]}
moves: [p1 skill 1]
expect: {winner: p2}
---
format: 1
game: musume
title: "wrecked: nothing happens once the wreck has ended the game"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: RAGES, damage: 70}}
  p2: {deck: [10 PLAN], main: {unit: BURSTS, damage: 10}}
moves: [p1 skill 1]
expect: {winner: p1, p1: {main: {damage: 70}}}
---
format: 1
game: musume
title: "wrecked: a reserve unit triggers too, and its owner chooses in the opponent's turn"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: WALL}}
  p2: {deck: [10 PLAN], hand: [3 PLAN], main: {unit: PLAIN}, reserve: [{unit: BURSTS}]}
moves: [p1 skill 1, p1 choose r1, p2 choose PLAN]
expect: {turn: 4, p1: {main: {damage: 20}}, p2: {hand: 5}}
---
format: 1
game: musume
title: "damage: this unit is followed through a swap, by aims, counts and conditions"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: SKIRMISHER, energy: [2 PLAN]}, reserve: [{unit: PLAIN}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 skill 1]
expect: {p1: {main: {unit: PLAIN, damage: 0}, reserve: [{unit: SKIRMISHER, damage: 20}]}}
---
format: 1
game: musume
title: "pay: energy comes from a unit that has enough"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [COSTLY], main: {unit: PLAIN, energy: [PLAN]}, reserve: [{unit: PLAIN, energy: [2 PLAN]}]}
  p2: {deck: [10 PLAN], main: {unit: PLAIN}}
moves: [p1 use COSTLY, p1 choose PLAN]
expect: {step: main, p1: {hand: 2, discard: 4, main: {energy: 1}, reserve: [{energy: 0}]}}
---
format: 1
game: musume
title: "mill: as the cost of a skill"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: BURNS}}
  p2: {deck: [10 PLAN], main: {unit: BURNS}}
moves: [p1 skill 1]
expect: {p1: {deck: 7, discard: 2}, p2: {main: {damage: 40}}}
---
format: 1
game: musume
title: "may_pay: in a skill, before its damage"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: BURNS, energy: [PLAN]}}
  p2: {deck: [10 PLAN], main: {unit: BURNS}}
moves: [p1 skill 2, p1 option 1]
expect: {p1: {main: {energy: 0}}, p2: {main: {damage: 40}}}
---
format: 1
game: musume
title: "choose_one: the opponent may be the one to choose"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [FORK], main: {unit: BURNS}}
  p2: {deck: [10 PLAN], main: {unit: BURNS}}
moves: [p1 use FORK, p2 option 1]
expect: {step: main, p2: {deck: 8, main: {damage: 0}}}
---
format: 1
game: musume
title: "move: a whole hand is shuffled in with no question, and as many are drawn"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [REDEAL, 2 HEAL], main: {unit: PLAIN}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use REDEAL]
expect: {step: main, p1: {hand: 3, deck: 9}}
---
format: 1
game: musume
title: "draw_until: a hand that is large enough draws nothing"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [PLAN, FUEL], hand: [STASH, 3 HEAL], main: {unit: PLAIN}}
  p2: {hand: [HEAL], deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use STASH, p1 choose HEAL]
expect: {step: main, p1: {hand: 3, deck: [HEAL, FUEL]}, p2: {hand: 0, deck: 11}}
---
format: 1
game: musume
title: "look: chosen cards become energy on chosen units, and the rest go under"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [PLAN, HEAL, FUEL, SWAP, DARE], hand: [SIFT], reserve: [{unit: BLADE}], main: {unit: PLAIN}}
  p2: {deck: [PLAN, HEAL, FUEL], main: {unit: BLADE}}
moves: [p1 use SIFT, p1 choose SWAP, p1 choose r1, p1 choose HEAL, p1 choose main, p1 choose HEAL]
expect: {step: main, p1: {deck: [DARE, FUEL], main: {energy: [HEAL]}, reserve: [{energy: [SWAP]}]}, p2: {deck: [HEAL, PLAN, FUEL]}}
---
format: 1
game: musume
title: "look: the only fitting card of a revealed hand goes unasked, and a private look asks even if nothing fits"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [4 PLAN], hand: [SPY], main: {unit: PLAIN}}
  p2: {hand: [HEAL, BLADE], deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use SPY]
expect: {step: choose, legal: [p1 done], p2: {hand: [BLADE], deck: 11}}
---
format: 1
game: musume
title: "standing: a guard blocks the ailments that it names, and no others. Units are counted by a filter"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: HARDY}, reserve: [{unit: HARDY}, {unit: PLAIN}, {unit: HARDY, state: wrecked}]}
  p2: {deck: [10 PLAN], main: {unit: HARDY}}
moves: [p1 skill 1]
expect: {p2: {main: {damage: 50, ailments: [snare]}}}
---
format: 1
game: musume
title: "standing: a guard blocks a skill's poison, and not its damage"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: HARDY}}
  p2: {deck: [10 PLAN], main: {unit: SEALED}}
moves: [p1 skill 1]
expect: {p2: {main: {damage: 30}}}
---
format: 1
game: musume
title: "discard_in_play: the command goes to its owner's discard pile, and a second try finds none"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [2 SWEEP], main: {unit: PLAIN}}
  p2: {deck: [10 PLAN], main: {unit: PLAIN}, in_play: SMOKE}
moves: [p1 use SWEEP, p1 use SWEEP]
expect: {p1: {discard: [SWEEP, SWEEP]}, p2: {discard: [SMOKE]}}
