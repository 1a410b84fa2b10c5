# Also on the table: FAN2-004 Queen, FAN2-021 Titan, FAN2-025 Warrior, FAN2-042 School Blazer, FAN2-044 Raincoat,
# FAN2-049 Briefing, FAN2-063 Battle Cry, FAN2-064 Tag In, FAN2-071 Parry.
# In a judgement p2 turns up slash, so p1 wins with FAN2-063 (impact) and loses with FAN2-064 (pierce).
format: 1
game: musume
title: "FAN2-026 Kunoichi: Whirlwind deals 30 + 20 on a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-026, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-027 Hakai-O: Scrap Cutter deals 40 + 30 to a medium unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032, state: medium}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-027 Hakai-O: a light unit is not dented enough"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032, state: light}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 40}}
---
format: 1
game: musume
title: "FAN2-028 Egypt: Sandstorm leaves the target light"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-028, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 40, state: light}}
---
format: 1
game: musume
title: "FAN2-029 Pandora: Open the Box fetches a uniform"
position:
  turn: 3
  p1: {deck: [4 FAN2-049, FAN2-044], main: {unit: FAN2-029, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 1, p1 choose FAN2-044]
expect:
  p1: {hand: [FAN2-049, FAN2-044]}
  p2: {main: {damage: 20}}
---
format: 1
game: musume
title: "FAN2-030 Zenon: she deals 30 + 10 for each of two uniforms"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-030, energy: [FAN2-049], uniforms: [FAN2-042, FAN2-044]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-030 Zenon: once light, she gains nothing from her uniforms"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-030, energy: [FAN2-049], uniforms: [FAN2-042], state: light}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-031 Joker: Pick a Card deals 30 + 20 on a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-031, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 1]
expect:
  p1: {hand: 1}
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-031 Joker: Pick a Card draws on a lost judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-064], main: {unit: FAN2-031, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 1]
expect:
  p1: {hand: 2}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-032 Judge: Verdict deals 40 + 30 on a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-032, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-032 Judge: Verdict takes 10 off the next hit on a lost judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-064], main: {unit: FAN2-032, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032, energy: [FAN2-049]}}
moves: [p1 skill 2, p2 skill 1]
expect:
  p1: {main: {damage: 20}}
  p2: {main: {damage: 40}}
---
format: 1
game: musume
title: "FAN2-033 Salamander: Flare Tackle singes her too"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-033, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 2]
expect:
  p1: {main: {damage: 20}}
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-034 Musha: Quick Draw deals 30 + 10 to a ranged unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-034, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-004}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 40}}
---
format: 1
game: musume
title: "FAN2-034 Musha: with 40 HP left she deals 40 + 20"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-034, energy: [3 FAN2-049], damage: 60}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-035 Anubis: Dig takes a tactic back, and nothing else"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], discard: [FAN2-044, FAN2-071], main: {unit: FAN2-035, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 1]
expect:
  p1: {hand: [FAN2-049, FAN2-071], discard: [FAN2-044]}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-035 Anubis: Heavy Scales deals 40 + 10 for each of two wrecks"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    main: {unit: FAN2-035, energy: [2 FAN2-049]}
    reserve: [{unit: FAN2-025, state: wrecked}, {unit: FAN2-025, state: wrecked}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-036 Lucifer: Mirror Wing deals 20 + 10 for each of the target's three energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-036, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032, energy: [3 FAN2-049]}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-036 Lucifer: Morning Star hits every opposing unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-036, energy: [5 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}, reserve: [{unit: FAN2-025}, {unit: FAN2-021}]}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 40}, reserve: [{damage: 40}, {damage: 40}]}
