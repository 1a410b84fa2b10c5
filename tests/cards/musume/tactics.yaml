# Also on the table: FAN2-001 Achilles, FAN2-014 Buldo, FAN2-025 Warrior, FAN2-032 Judge, FAN2-044 Raincoat,
# FAN2-049 Briefing.
# In a judgement p2 turns up slash, so p1 wins with FAN2-063 (impact) and loses with FAN2-064 (pierce).
format: 1
game: musume
title: "FAN2-063 Battle Cry: a skill deals 30 + 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-063], main: {unit: FAN2-032, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-063, p1 skill 1]
expect:
  p2: {main: {damage: 40}}
---
format: 1
game: musume
title: "FAN2-064 Tag In: even a medium unit with no energy changes places"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-064], main: {unit: FAN2-032, state: medium}, reserve: [{unit: FAN2-025}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-064]
expect:
  p1: {main: {unit: FAN2-025}, reserve: [{unit: FAN2-032}]}
---
format: 1
game: musume
title: "FAN2-065 Sticky Tape: heals a chosen unit"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    hand: [FAN2-065]
    main: {unit: FAN2-032, damage: 30}
    reserve: [{unit: FAN2-025, damage: 30}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-065, p1 choose r1]
expect:
  p1: {main: {damage: 30}, reserve: [{damage: 10}]}
---
format: 1
game: musume
title: "FAN2-066 Baton Pass: brings two energy forward"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-066], main: {unit: FAN2-032}, reserve: [{unit: FAN2-025, energy: [3 FAN2-049]}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-066]
expect:
  p1: {main: {energy: 2}, reserve: [{energy: 1}]}
---
format: 1
game: musume
title: "FAN2-067 Smoke Bomb: the opponent's next skill deals 30 - 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-067], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032, energy: [FAN2-049]}}
moves: [p1 use FAN2-067, p1 end, p2 skill 1]
expect:
  p1: {main: {damage: 20}}
---
format: 1
game: musume
title: "FAN2-068 Banana Peel: a won judgement deals 10 and the light state"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], hand: [FAN2-068], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-068]
expect:
  p2: {main: {damage: 10, state: light}}
---
format: 1
game: musume
title: "FAN2-069 Weak Spot: a skill deals 30 + 30 to a light unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-069], main: {unit: FAN2-032, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032, state: light}}
moves: [p1 use FAN2-069, p1 skill 1]
expect:
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-070 Take Cover: a ranged skill deals 50 - 30"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-070], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-014, energy: [3 FAN2-049]}}
moves: [p1 use FAN2-070, p1 end, p2 skill 2]
expect:
  p1: {main: {damage: 20}}
---
format: 1
game: musume
title: "FAN2-071 Parry: a melee skill deals 30 - 20"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-071], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032, energy: [FAN2-049]}}
moves: [p1 use FAN2-071, p1 end, p2 skill 1]
expect:
  p1: {main: {damage: 10}}
---
format: 1
game: musume
title: "FAN2-072 Short Circuit: a medium unit loses two energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-072], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032, energy: [3 FAN2-049], state: medium}}
moves: [p1 use FAN2-072]
expect:
  p2: {main: {energy: 1}}
---
format: 1
game: musume
title: "FAN2-073 Fortune Slip: a won judgement draws two"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], hand: [FAN2-073], main: {unit: FAN2-032, damage: 30}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-073]
expect:
  p1: {hand: 3, main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-073 Fortune Slip: a lost judgement heals 10"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-064], hand: [FAN2-073], main: {unit: FAN2-032, damage: 30}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-073]
expect:
  p1: {hand: 1, main: {damage: 20}}
---
format: 1
game: musume
title: "FAN2-074 Overcharge: an extra energy, for 10 damage and the light state"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-074], main: {unit: FAN2-032, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-074]
expect:
  p1: {main: {damage: 10, energy: 2, state: light}}
---
format: 1
game: musume
title: "FAN2-075 V Mode: Achilles is mended, and deals 30 + 20"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-075], main: {unit: FAN2-001, energy: [FAN2-049], state: medium}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-075, p1 skill 1]
expect:
  p1: {main: {state: normal}}
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-075 V Mode: anyone else is only mended"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-075], main: {unit: FAN2-032, energy: [FAN2-049], state: medium}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-075, p1 skill 1]
expect:
  p1: {main: {state: normal}}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-076 Hand-me-down: passes three energy back, and returns a uniform to the deck"
position:
  turn: 3
  p1:
    deck: [2 FAN2-049]
    hand: [FAN2-076]
    discard: [FAN2-071, FAN2-044]
    main: {unit: FAN2-032, energy: [4 FAN2-049]}
    reserve: [{unit: FAN2-025}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-076, p1 choose FAN2-044]
expect:
  p1: {main: {energy: 1}, reserve: [{energy: 3}], deck: [FAN2-049, FAN2-044]}
