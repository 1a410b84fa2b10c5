# Also on the table: FAN2-001 Achilles, FAN2-014 Buldo, FAN2-021 Titan, FAN2-025 Warrior, FAN2-027 Hakai-O,
# FAN2-044 Raincoat, FAN2-049 Briefing.
# In a judgement p2 turns up slash, so p1 wins with FAN2-063 (impact) and loses with FAN2-064 (pierce).
format: 1
game: musume
title: "FAN2-063 Battle Cry: a melee skill deals 40 + 20"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-063], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-063, p1 skill 1]
expect:
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-063 Battle Cry: a ranged skill deals 40 + 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-063], main: {unit: FAN2-014, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-063, p1 skill 1]
expect:
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-064 Tag In: even a medium unit with no energy changes places, and the other deals 40 + 20"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    hand: [FAN2-064]
    main: {unit: FAN2-025, state: medium}
    reserve: [{unit: FAN2-027, energy: [FAN2-049]}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-064, p1 skill 1]
expect:
  p1: {main: {unit: FAN2-027}}
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-065 Sticky Tape: heals a chosen unit"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    hand: [FAN2-065]
    main: {unit: FAN2-027, damage: 50}
    reserve: [{unit: FAN2-025, damage: 50}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-065, p1 choose r1]
expect:
  p1: {main: {damage: 50}, reserve: [{damage: 10}]}
---
format: 1
game: musume
title: "FAN2-066 Baton Pass: brings two energy forward, and a skill deals 40 + 20"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-066], main: {unit: FAN2-027}, reserve: [{unit: FAN2-025, energy: [3 FAN2-049]}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-066, p1 skill 1]
expect:
  p1: {main: {energy: 2}, reserve: [{energy: 1}]}
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-067 Smoke Bomb: the opponent's next skill deals 40 - 30"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-067], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027, energy: [FAN2-049]}}
moves: [p1 use FAN2-067, p1 end, p2 skill 1]
expect:
  p1: {main: {damage: 10}}
---
format: 1
game: musume
title: "FAN2-068 Banana Peel: the target is light, and a won judgement deals 40"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], hand: [FAN2-068], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-068]
expect:
  p2: {main: {damage: 40, state: light}}
---
format: 1
game: musume
title: "FAN2-069 Weak Spot: a skill deals 40 + 50 to a light unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-069], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, state: light}}
moves: [p1 use FAN2-069, p1 skill 1]
expect:
  p2: {main: {damage: 90}}
---
format: 1
game: musume
title: "FAN2-070 Take Cover: draws, and a ranged skill deals 40 - 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-070], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-014, energy: [FAN2-049]}}
moves: [p1 use FAN2-070, p1 end, p2 skill 1]
expect:
  p1: {hand: 3, main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-071 Parry: deals 10, and a melee skill deals 40 - 30"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-071], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027, energy: [FAN2-049]}}
moves: [p1 use FAN2-071, p1 end, p2 skill 1]
expect:
  p1: {main: {damage: 10}}
  p2: {main: {damage: 10}}
---
format: 1
game: musume
title: "FAN2-072 Short Circuit: a unit with three energy takes 30, and loses one"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-072], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [3 FAN2-049]}}
moves: [p1 use FAN2-072]
expect:
  p2: {main: {damage: 30, energy: 2}}
---
format: 1
game: musume
title: "FAN2-072 Short Circuit: a last energy stays"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-072], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [FAN2-049]}}
moves: [p1 use FAN2-072]
expect:
  p2: {main: {damage: 10, energy: 1}}
---
format: 1
game: musume
title: "FAN2-073 Fortune Slip: a won judgement draws two"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], hand: [FAN2-073], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-073]
expect:
  p1: {hand: 3}
---
format: 1
game: musume
title: "FAN2-073 Fortune Slip: a lost judgement heals 20"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-064], hand: [FAN2-073], main: {unit: FAN2-027, damage: 30}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-073]
expect:
  p1: {main: {damage: 10}}
---
format: 1
game: musume
title: "FAN2-074 Overcharge: an extra energy and a card, for the light state"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-074], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-074]
expect:
  p1: {hand: 2, main: {energy: 1, state: light}}
---
format: 1
game: musume
title: "FAN2-075 V Mode: Achilles is mended, and deals 30 + 50"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-075], main: {unit: FAN2-001, energy: [FAN2-049], state: medium}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}}
moves: [p1 use FAN2-075, p1 skill 1]
expect:
  p1: {main: {state: normal}}
  p2: {main: {damage: 80}}
---
format: 1
game: musume
title: "FAN2-075 V Mode: anyone else is mended, and deals 40 + 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-075], main: {unit: FAN2-027, energy: [FAN2-049], state: medium}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-075, p1 skill 1]
expect:
  p1: {main: {state: normal}}
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-076 Hand-me-down: a discarded uniform is worn again, and a skill deals 40 + 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-076], discard: [FAN2-044], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-076, p1 skill 1]
expect:
  p1: {main: {uniforms: [FAN2-044]}}
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-077 Cheer Squad: trades a unit for a card, and a skill deals 40 + 30"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-077, FAN2-025], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-077, p1 choose FAN2-025, p1 skill 1]
expect:
  p1: {hand: [2 FAN2-049]}
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-080 Raffle: costs a unit, and deals 30 for each of two won judgements"
position:
  turn: 3
  p1: {deck: [FAN2-049, 2 FAN2-063, 2 FAN2-064], hand: [FAN2-080, FAN2-025], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-080, p1 choose FAN2-025]
expect:
  p1: {discard: [FAN2-080, FAN2-025]}
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-081 Hot Pepper: a light unit takes 20, and deals 40 + 20 + 30"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-081], main: {unit: FAN2-027, energy: [FAN2-049], state: light}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-081, p1 skill 1]
expect:
  p1: {main: {damage: 20}}
  p2: {main: {damage: 90}}
---
format: 1
game: musume
title: "FAN2-083 Toolbox: takes a uniform off the opposing main unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-083], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, uniforms: [FAN2-044]}}
moves: [p1 use FAN2-083, p1 option 1]
expect:
  p2: {main: {uniforms: []}}
---
format: 1
game: musume
title: "FAN2-083 Toolbox: or heals 30"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-083], main: {unit: FAN2-027, damage: 50}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-083, p1 option 2]
expect:
  p1: {main: {damage: 20}}
---
format: 1
game: musume
title: "FAN2-084 Paper Plane: a ranged unit throws it at anyone"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-084], main: {unit: FAN2-014}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}, reserve: [{unit: FAN2-025}]}
moves: [p1 use FAN2-084, p1 choose r1]
expect:
  p2: {reserve: [{damage: 30}]}
---
format: 1
game: musume
title: "FAN2-084 Paper Plane: a melee unit has no luck with it"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-084], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-084]
expect:
  p2: {main: {damage: 0}}
