# Triggers, abilities and standing effects that reach other units.
format: 1
game: musume
title: "damaged: the attacker is hurt though it has left the main field, and by a unit that is then wrecked"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: THORNS}, reserve: [{unit: PLAIN}]}
  p2: {deck: [10 PLAN], main: {unit: THORNS, damage: 50}, reserve: [{unit: BLADE}]}
moves: [p1 skill 1]
expect: {p1: {main: {damage: 0}, reserve: [{unit: THORNS, damage: 10, energy: [PLAN]}]}, p2: {main: {unit: BLADE}}}
---
format: 1
game: musume
title: "damaged: two last units that wreck each other draw"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: THORNS, damage: 50}}
  p2: {deck: [10 PLAN], main: {unit: THORNS, damage: 50}}
moves: [p1 skill 1]
expect: {winner: draw}
---
format: 1
game: musume
title: "deployed: an optional trigger asks"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [THORNS], main: {unit: BLADE}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 deploy THORNS]
expect: {step: trigger, legal: [p1 accept, p1 decline]}
---
format: 1
game: musume
title: "deployed: accepted once and declined once"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [2 THORNS], main: {unit: BLADE}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 deploy THORNS, p1 accept, p1 deploy THORNS, p1 decline]
expect: {step: main, p1: {hand: [2 PLAN]}}
---
format: 1
game: musume
title: "retreats: this unit is healed in the reserve"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: THORNS, damage: 30}, reserve: [{unit: BLADE}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 retreat r1]
expect: {p1: {reserve: [{damage: 10}]}}
---
format: 1
game: musume
title: "advances: units that would set each other off for ever do so once for each move"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [2 SWAP], main: {unit: RESTLESS}, reserve: [{unit: RESTLESS}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use SWAP, p1 use SWAP]
expect: {step: main, p2: {main: {damage: 40}}}
---
format: 1
game: musume
title: "advances: a unit that replaces a wreck"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: BLADE, energy: [4 PLAN]}}
  p2: {deck: [10 PLAN], main: {unit: BURSTS}, reserve: [{unit: RESTLESS}]}
moves: [p1 skill 2]
expect: {p1: {main: {damage: 30}}}
---
format: 1
game: musume
title: "charged, equipped: only the new uniform's trigger is set off"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [COAT], main: {unit: MEDIC, damage: 30, uniforms: [BATON]}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 equip COAT main, p1 charge PLAN main]
expect: {p1: {hand: [PLAN], main: {damage: 20}}}
---
format: 1
game: musume
title: "equipped: a uniform's own"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [BATON], main: {unit: BLADE}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 equip BATON main]
expect: {p1: {hand: [2 PLAN]}}
---
format: 1
game: musume
title: "turn_start, turn_end: only in one's own turn, and from the right place"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: MEDIC, damage: 30}, reserve: [{unit: MEDIC}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 end, p2 end]
expect: {p1: {main: {damage: 10}}, p2: {main: {damage: 10}}}
---
format: 1
game: musume
title: "turn_end: it can win the game"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: MEDIC}}
  p2: {deck: [10 PLAN], main: {unit: BURSTS, damage: 10}}
moves: [p1 end]
expect: {winner: p1}
---
format: 1
game: musume
title: "main_falls: energy is inherited before the wreck loses it"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: RAGES}}
  p2: {deck: [10 PLAN], main: {unit: THORNS, damage: 50, energy: [HEAL, PIN]}, reserve: [{unit: PLAIN, uniforms: [BATON]}]}
moves: [p1 skill 1, p2 accept]
expect: {p2: {main: {unit: PLAIN, energy: [PIN]}, discard: [HEAL]}}
---
format: 1
game: musume
title: "order: what a trigger sets off comes after all that were waiting"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: RAGES, damage: 80}, reserve: [{unit: PLAIN, uniforms: [BATON]}]}
  p2: {deck: [10 PLAN], main: {unit: THORNS, damage: 50}, reserve: [{unit: PLAIN, uniforms: [BATON]}]}
moves: [p1 skill 1, p2 decline]
expect: {step: trigger, to_move: p1}
---
format: 1
game: musume
title: "ability: one that can be repeated, and one that is used up until the next turn"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: MEDIC, damage: 30}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 activate main 1, p1 activate main 1, p1 activate main 2, p1 end, p2 end, p1 activate main 2]
expect: {p1: {hand: [4 PLAN], main: {damage: 10}}}
---
format: 1
game: musume
title: "ability: a uniform's acts on its wearer"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: BLADE}, reserve: [{unit: PLAIN}, {unit: PLAIN, uniforms: [BATON]}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 activate r2 1]
expect: {p1: {reserve: [{energy: []}, {energy: [PLAN]}]}}
---
format: 1
game: musume
title: "reach: each supporter in reserve adds to a Slash unit's skill, and no wreck does"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: RAGES}, reserve: [{unit: MEDIC}, {unit: MEDIC}, {unit: MEDIC, state: wrecked}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}, reserve: [{unit: MEDIC}]}
moves: [p1 skill 1]
expect: {p2: {main: {damage: 30}}}
---
format: 1
game: musume
title: "in play: it helps the opponent too"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [ICE], main: {unit: BLADE}}
  p2: {deck: [10 PLAN], main: {unit: RAGES}, reserve: [{unit: PLAIN}]}
moves: [p1 use ICE, p1 end, p2 retreat r1]
expect: {p1: {in_play: ICE, discard: []}, p2: {main: {unit: PLAIN}}}
---
format: 1
game: musume
title: "in play: the other player's card replaces it"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [FOG], main: {unit: RAGES}}
  p2: {deck: [10 PLAN], in_play: ICE, main: {unit: RAGES}}
moves: [p1 use FOG, p1 skill 1, p2 skill 1]
expect: {p1: {in_play: FOG, main: {damage: 0}}, p2: {discard: [ICE], main: {damage: 10}}}
---
format: 1
game: musume
title: "damaged: not while its unless holds"
sets: [cards.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: RAGES}}
  p2: {deck: [10 PLAN], main: {unit: THORNS, state: medium}}
moves: [p1 skill 1]
expect: {p1: {main: {damage: 0}}, p2: {main: {damage: 10}}}
---
format: 1
game: musume
title: "order: of two at once, the turn's player's comes first"
sets: [cards.yaml]
position:
  turn: 4
  p1: {deck: [10 PLAN], main: {unit: RAGES}, reserve: [{unit: PLAIN, uniforms: [BATON]}]}
  p2: {deck: [10 PLAN], hand: [CRASH], main: {unit: RAGES}, reserve: [{unit: PLAIN, uniforms: [BATON]}]}
moves: [p2 use CRASH, p2 decline]
expect: {step: trigger, to_move: p1}
