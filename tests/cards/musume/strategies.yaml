# Also on the table: FAN2-021 Titan, FAN2-025 Warrior, FAN2-032 Judge, FAN2-044 Raincoat, FAN2-045 Kendo Gear,
# FAN2-063 Battle Cry, FAN2-064 Tag In, FAN2-071 Parry.
# In a judgement p2 turns up slash, so p1 wins with FAN2-063 (impact) and loses with FAN2-064 (pierce).
format: 1
game: musume
title: "FAN2-049 Briefing: draws two"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-049], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-049]
expect:
  p1: {hand: 3, deck: 2}
---
format: 1
game: musume
title: "FAN2-050 Call for Backup: fetches a unit"
position:
  turn: 3
  p1: {deck: [4 FAN2-049, FAN2-025], hand: [FAN2-050], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-050, p1 choose FAN2-025]
expect:
  p1: {hand: [FAN2-049, FAN2-025]}
---
format: 1
game: musume
title: "FAN2-051 Shopping Trip: fetches two uniforms"
position:
  turn: 3
  p1: {deck: [3 FAN2-049, FAN2-044, FAN2-045], hand: [FAN2-051], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-051, p1 choose FAN2-044, p1 choose FAN2-045]
expect:
  p1: {hand: [FAN2-049, FAN2-044, FAN2-045]}
---
format: 1
game: musume
title: "FAN2-052 Pit Stop: mends the medium state and 30 damage"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-052], main: {unit: FAN2-032, damage: 50, state: medium}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-052]
expect:
  p1: {main: {damage: 20, state: normal}}
---
format: 1
game: musume
title: "FAN2-053 Supply Drop: gives a chosen reserve unit an energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-053], main: {unit: FAN2-032}, reserve: [{unit: FAN2-025}, {unit: FAN2-021}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-053, p1 choose r2]
expect:
  p1: {deck: 3, reserve: [{energy: 0}, {energy: 1}]}
---
format: 1
game: musume
title: "FAN2-054 Never Give Up: a skill deals 30 + 10 for each of three wrecks"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    hand: [FAN2-054]
    main: {unit: FAN2-032, energy: [FAN2-049]}
    reserve: [{unit: FAN2-025, state: wrecked}, {unit: FAN2-025, state: wrecked}, {unit: FAN2-025, state: wrecked}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-054, p1 skill 1]
expect:
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-055 Pitfall: the target takes 10, is light and can't retreat"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-055], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032, energy: [2 FAN2-049]}, reserve: [{unit: FAN2-025}]}
moves: [p1 use FAN2-055, p1 end, p2 retreat r1]
expect:
  refused: {rule: M9}
  p2: {main: {damage: 10, state: light}}
---
format: 1
game: musume
title: "FAN2-056 Decoy: its user picks who comes forward"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-056], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}, reserve: [{unit: FAN2-025}, {unit: FAN2-021}]}
moves: [p1 use FAN2-056, p1 choose r2]
expect:
  p2: {main: {unit: FAN2-021}}
---
format: 1
game: musume
title: "FAN2-057 Lost and Found: takes back any one card"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-057], discard: [FAN2-044, FAN2-071], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-057, p1 choose FAN2-071]
expect:
  p1: {hand: [FAN2-049, FAN2-071], discard: [FAN2-044, FAN2-057]}
---
format: 1
game: musume
title: "FAN2-057 Lost and Found: after two wrecks, also draws"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    hand: [FAN2-057]
    discard: [FAN2-071]
    main: {unit: FAN2-032}
    reserve: [{unit: FAN2-025, state: wrecked}, {unit: FAN2-025, state: wrecked}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-057]
expect:
  p1: {hand: [FAN2-049, FAN2-049, FAN2-071]}
---
format: 1
game: musume
title: "FAN2-058 All or Nothing: a skill deals 30 + 40 after a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], hand: [FAN2-058], main: {unit: FAN2-032, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-058, p1 skill 1]
expect:
  p1: {main: {state: normal}}
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-058 All or Nothing: a lost judgement leaves your unit light"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-064], hand: [FAN2-058], main: {unit: FAN2-032, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-058, p1 skill 1]
expect:
  p1: {main: {state: light}}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-059 Spring Cleaning: trades two cards for four"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-059, 2 FAN2-071], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-059, p1 choose FAN2-071, p1 choose FAN2-071]
expect:
  p1: {hand: 5, deck: 0, discard: [FAN2-071, FAN2-071, FAN2-059]}
---
format: 1
game: musume
title: "FAN2-060 Tea Break: heals everyone, and mends only the reserve"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    hand: [FAN2-060]
    main: {unit: FAN2-032, damage: 30, state: light}
    reserve: [{unit: FAN2-025, damage: 50, state: medium}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-060]
expect:
  p1: {main: {damage: 10, state: light}, reserve: [{damage: 30, state: normal}]}
---
format: 1
game: musume
title: "FAN2-061 Blade Club: fetches a slash unit, and a slash unit deals 30 + 10"
position:
  turn: 3
  p1: {deck: [4 FAN2-049, FAN2-025], hand: [FAN2-061], main: {unit: FAN2-032, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-061, p1 choose FAN2-025, p1 skill 1]
expect:
  p1: {hand: [FAN2-049, FAN2-025]}
  p2: {main: {damage: 40}}
---
format: 1
game: musume
title: "FAN2-062 Second Wind: a unit low on energy catches up with a charged one"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-062], main: {unit: FAN2-032, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032, energy: [FAN2-049]}}
moves: [p1 use FAN2-062]
expect:
  p1: {hand: 2, main: {energy: 2}}
---
format: 1
game: musume
title: "FAN2-062 Second Wind: against a unit with no energy, only draws"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-062], main: {unit: FAN2-032, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 use FAN2-062]
expect:
  p1: {hand: 2, main: {energy: 1}}
