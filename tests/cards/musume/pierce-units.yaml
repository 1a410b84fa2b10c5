# Also on the table: FAN2-021 Titan, FAN2-025 Warrior, FAN2-027 Hakai-O, FAN2-042 School Blazer, FAN2-044 Raincoat,
# FAN2-049 Briefing, FAN2-063 Battle Cry, FAN2-064 Tag In.
# In a judgement p2 turns up slash, so p1 wins with FAN2-063 (impact) and loses with FAN2-064 (pierce).
format: 1
game: musume
title: "FAN2-001 Achilles: Shield Rush takes 30 off the next hit, of 40"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-001, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027, energy: [FAN2-049]}}
moves: [p1 skill 1, p2 skill 1]
expect:
  p1: {main: {damage: 10}}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-001 Achilles: Lance Thrust uses up all her energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-001, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}}
moves: [p1 skill 2]
expect:
  p1: {main: {energy: 0}}
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-002 Hunter: Aimed Shot leaves the target light, and hits a reserve unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-002, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}, reserve: [{unit: FAN2-025}]}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 30, state: light}, reserve: [{damage: 30}]}
---
format: 1
game: musume
title: "FAN2-002 Hunter: Stinger Missile is paid for with a unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-025], main: {unit: FAN2-002, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}}
moves: [p1 skill 2, p1 choose FAN2-025]
expect:
  p1: {discard: [FAN2-025]}
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-003 Deqoo: Warning Shot leaves the target light on a won judgement, and charges the reserve"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-003, energy: [FAN2-049]}, reserve: [{unit: FAN2-025}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}}
moves: [p1 skill 1]
expect:
  p1: {reserve: [{energy: 1}]}
  p2: {main: {damage: 30, state: light}}
---
format: 1
game: musume
title: "FAN2-003 Deqoo: Warning Shot only deals its damage on a lost judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-064], main: {unit: FAN2-003, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 30, state: normal}}
---
format: 1
game: musume
title: "FAN2-003 Deqoo: Volley is refused with no unit in the hand"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-003, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 0}}
  refused: {rule: M10}
---
format: 1
game: musume
title: "FAN2-004 Queen: Hover Shot draws a card"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-004, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p1: {hand: 2}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-004 Queen: Grace Missile costs an energy, and goes straight to the medium state"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-004, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {energy: 1}}
  p2: {main: {damage: 60, state: medium}}
---
format: 1
game: musume
title: "FAN2-005 Odin: Sky Lance draws a card"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-005, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}}
moves: [p1 skill 1]
expect:
  p1: {hand: 2}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-005 Odin: Gungnir deals 50 + 20 in two uniforms"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-005, energy: [FAN2-049], uniforms: [FAN2-042, FAN2-044]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}}
moves: [p1 skill 2]
expect:
  p1: {main: {energy: 0}}
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-005 Odin: in a uniform she retreats for nothing"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-005, uniforms: [FAN2-042]}, reserve: [{unit: FAN2-025}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}}
moves: [p1 retreat r1]
expect:
  p1: {main: {unit: FAN2-025}}
---
format: 1
game: musume
title: "FAN2-006 Achilles Deed: Twin Pistols takes a uniform back, and nothing else"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], discard: [FAN2-042, FAN2-063], main: {unit: FAN2-006, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p1: {hand: [FAN2-049, FAN2-042], discard: [FAN2-063]}
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-006 Achilles Deed: Black Storm is paid for with a uniform"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-042], main: {unit: FAN2-006, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2, p1 choose FAN2-042]
expect:
  p1: {discard: [FAN2-042]}
  p2: {main: {damage: 90}}
---
format: 1
game: musume
title: "FAN2-007 Vampire Cat: Playful Nip heals 30 on a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-007, energy: [FAN2-049], damage: 40}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}}
moves: [p1 skill 1]
expect:
  p1: {main: {damage: 10}}
  p2: {main: {damage: 40}}
---
format: 1
game: musume
title: "FAN2-007 Vampire Cat: Midnight Raid costs a card, and deals 50 + 30 on a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-007, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}}
moves: [p1 skill 2, p1 choose FAN2-049]
expect:
  p1: {hand: 0}
  p2: {main: {damage: 80}}
---
format: 1
game: musume
title: "FAN2-008 Zeus: Rumble gives her an energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-008, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p1: {main: {energy: 2}}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-008 Zeus: Thunderbolt deals 70 + 60 on a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-008, energy: [3 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {energy: 3}}
  p2: {main: {damage: 130}}
---
format: 1
game: musume
title: "FAN2-008 Zeus: Thunderbolt costs all her energy on a lost judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-064], main: {unit: FAN2-008, energy: [3 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {energy: 0}}
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-009 Assassin: Long Shot picks out a reserve unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-009, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}, reserve: [{unit: FAN2-025}]}
moves: [p1 skill 1, p1 choose r1]
expect:
  p2: {main: {damage: 0}, reserve: [{damage: 50}]}
---
format: 1
game: musume
title: "FAN2-009 Assassin: Perfect Aim ignores a guard against ranged skills"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-009, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, uniforms: [FAN2-044]}}
moves: [p1 skill 2]
expect:
  p1: {main: {energy: 0}}
  p2: {main: {damage: 90}}
---
format: 1
game: musume
title: "FAN2-010 Fenrir: Howl fetches Hunter"
position:
  turn: 3
  p1: {deck: [3 FAN2-049, FAN2-002], main: {unit: FAN2-010}, reserve: [{unit: FAN2-025}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1, p1 choose FAN2-002]
expect:
  p1: {hand: [FAN2-049, FAN2-002]}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-010 Fenrir: alone, she deals 50 + 30"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-010, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 80}}
---
format: 1
game: musume
title: "FAN2-011 General: Fall In! gives a reserve unit an energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-011, energy: [FAN2-049]}, reserve: [{unit: FAN2-025}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p1: {reserve: [{energy: 1}]}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-011 General: Phalanx deals 40 + 20 for each of two standing reserve units"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    main: {unit: FAN2-011, energy: [2 FAN2-049]}
    reserve: [{unit: FAN2-025}, {unit: FAN2-025}, {unit: FAN2-025, state: wrecked}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 80}}
---
format: 1
game: musume
title: "FAN2-012 Amazoness: Vine Swing hits, then swings back to the reserve"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-012, energy: [2 FAN2-049]}, reserve: [{unit: FAN2-025}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {unit: FAN2-025}}
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-012 Amazoness: she deals 20 as she comes forward"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-025, energy: [FAN2-049]}, reserve: [{unit: FAN2-012}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 retreat r1]
expect:
  p2: {main: {damage: 20}}
