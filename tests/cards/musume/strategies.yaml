# Also on the table: FAN2-021 Titan, FAN2-025 Warrior, FAN2-027 Hakai-O, FAN2-044 Raincoat, FAN2-045 Kendo Gear,
# FAN2-063 Battle Cry, FAN2-064 Tag In.
# In a judgement p2 turns up slash, so p1 wins with FAN2-063 (impact) and loses with FAN2-064 (pierce).
format: 1
game: musume
title: "FAN2-049 Briefing: draws two, and a skill deals 40 - 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-049], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-049, p1 skill 1]
expect:
  p1: {hand: 3}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-050 Call for Backup: fetches two units"
position:
  turn: 3
  p1: {deck: [3 FAN2-049, FAN2-025, FAN2-021], hand: [FAN2-050], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-050, p1 choose FAN2-025, p1 choose FAN2-021]
expect:
  p1: {hand: [FAN2-049, FAN2-025, FAN2-021]}
---
format: 1
game: musume
title: "FAN2-051 Shopping Trip: takes the uniforms from among the top cards"
position:
  turn: 3
  p1: {deck: [2 FAN2-049, FAN2-044, FAN2-063, FAN2-045], hand: [FAN2-051], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-051, p1 choose FAN2-044, p1 choose FAN2-045]
expect:
  p1: {hand: [FAN2-049, FAN2-044, FAN2-045]}
---
format: 1
game: musume
title: "FAN2-052 Pit Stop: mends the medium state and 40 damage"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-052], main: {unit: FAN2-027, state: medium, damage: 50}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-052]
expect:
  p1: {main: {damage: 10, state: normal}}
---
format: 1
game: musume
title: "FAN2-053 Supply Drop: gives a chosen reserve unit three energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-053], main: {unit: FAN2-027}, reserve: [{unit: FAN2-025}, {unit: FAN2-021}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-053, p1 choose r2]
expect:
  p1: {reserve: [{energy: 0}, {energy: 3}]}
---
format: 1
game: musume
title: "FAN2-054 Never Give Up: when behind, draws, and a skill deals 40 + 10 for each of three wrecks"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    hand: [FAN2-054]
    main: {unit: FAN2-027, energy: [FAN2-049]}
    reserve: [{unit: FAN2-025, state: wrecked}, {unit: FAN2-025, state: wrecked}, {unit: FAN2-025, state: wrecked}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-054, p1 skill 1]
expect:
  p1: {hand: 2}
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-055 Pitfall: the target takes 20, and is medium"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-055], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-055]
expect:
  p2: {main: {damage: 20, state: medium}}
---
format: 1
game: musume
title: "FAN2-056 Decoy: its user picks who comes forward, and draws"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-056], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}, reserve: [{unit: FAN2-025}, {unit: FAN2-027}]}
moves: [p1 use FAN2-056, p1 choose r2]
expect:
  p1: {hand: 2}
  p2: {main: {unit: FAN2-027}}
---
format: 1
game: musume
title: "FAN2-057 Lost and Found: takes back any one card"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-057], discard: [FAN2-063, FAN2-025], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-057, p1 choose FAN2-063]
expect:
  p1: {hand: [FAN2-049, FAN2-063]}
---
format: 1
game: musume
title: "FAN2-057 Lost and Found: after three wrecks, also draws"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    hand: [FAN2-057]
    discard: [FAN2-063, FAN2-025]
    main: {unit: FAN2-027}
    reserve: [{unit: FAN2-025, state: wrecked}, {unit: FAN2-025, state: wrecked}, {unit: FAN2-025, state: wrecked}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-057, p1 choose FAN2-063]
expect:
  p1: {hand: [2 FAN2-049, FAN2-063]}
---
format: 1
game: musume
title: "FAN2-058 All or Nothing: a skill deals 40 + 60 after a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], hand: [FAN2-058], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-058, p1 skill 1]
expect:
  p2: {main: {damage: 100}}
---
format: 1
game: musume
title: "FAN2-058 All or Nothing: a lost judgement leaves your unit light"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-064], hand: [FAN2-058], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-058, p1 skill 1]
expect:
  p1: {main: {state: light}}
  p2: {main: {damage: 40}}
---
format: 1
game: musume
title: "FAN2-059 Spring Cleaning: trades the hand for three cards"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-059, FAN2-025], main: {unit: FAN2-027}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-059]
expect:
  p1: {hand: [3 FAN2-049], discard: [FAN2-059, FAN2-049, FAN2-025]}
---
format: 1
game: musume
title: "FAN2-060 Tea Break: heals everyone, and mends only the reserve"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    hand: [FAN2-060]
    main: {unit: FAN2-027, state: light, damage: 50}
    reserve: [{unit: FAN2-025, state: medium, damage: 50}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-060]
expect:
  p1: {main: {damage: 20, state: light}, reserve: [{damage: 20, state: normal}]}
---
format: 1
game: musume
title: "FAN2-061 Blade Club: fetches a slash unit, and a slash unit deals 40 + 10"
position:
  turn: 3
  p1: {deck: [3 FAN2-049, FAN2-025, FAN2-021], hand: [FAN2-061], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-061, p1 choose FAN2-025, p1 skill 1]
expect:
  p1: {hand: [FAN2-049, FAN2-025]}
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-062 Second Wind: a unit low on energy catches up with a charged one"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-062], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [FAN2-049]}}
moves: [p1 use FAN2-062]
expect:
  p1: {hand: 2, main: {energy: 2}}
---
format: 1
game: musume
title: "FAN2-062 Second Wind: against a unit with no energy, only draws"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-062], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-062]
expect:
  p1: {hand: 2, main: {energy: 1}}
---
format: 1
game: musume
title: "FAN2-078 Helping Hand: trades a unit for two energy and a card, and a skill deals 40 + 20"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-078, FAN2-025], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-078, p1 choose FAN2-025, p1 skill 1]
expect:
  p1: {hand: [2 FAN2-049], main: {energy: 3}}
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-085 Yearbook: a skill deals 40 + 10 for each of three discarded units"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    hand: [FAN2-085]
    discard: [3 FAN2-025, FAN2-063]
    main: {unit: FAN2-027, energy: [FAN2-049]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 use FAN2-085, p1 skill 1]
expect:
  p2: {main: {damage: 70}}
