# Also on the table: FAN2-004 Queen, FAN2-021 Titan, FAN2-042 School Blazer, FAN2-044 Raincoat, FAN2-049 Briefing,
# FAN2-063 Battle Cry, FAN2-064 Tag In.
# In a judgement p2 turns up slash, so p1 wins with FAN2-063 (impact) and loses with FAN2-064 (pierce).
format: 1
game: musume
title: "FAN2-025 Warrior: Practice Swing gives her an energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-025, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p1: {main: {energy: 2}}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-025 Warrior: Power Slash hurts her too"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-025, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {damage: 30}}
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-026 Kunoichi: Vanish needs no energy, and draws a card"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-026}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p1: {hand: 2}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-026 Kunoichi: Whirlwind deals 40 + 20 on a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-026, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {damage: 0}}
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-026 Kunoichi: Whirlwind hurts her on a lost judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-064], main: {unit: FAN2-026, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {damage: 30}}
  p2: {main: {damage: 40}}
---
format: 1
game: musume
title: "FAN2-027 Hakai-O: Scrap Cutter deals 40 + 40 to a medium unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, state: medium}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 80}}
---
format: 1
game: musume
title: "FAN2-027 Hakai-O: a light unit is not dented enough"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-027, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, state: light}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 40}}
---
format: 1
game: musume
title: "FAN2-027 Hakai-O: Rampage hurts her whole side"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-027, energy: [FAN2-049]}, reserve: [{unit: FAN2-025}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {damage: 20}, reserve: [{damage: 20}]}
  p2: {main: {damage: 80}}
---
format: 1
game: musume
title: "FAN2-028 Egypt: Sandstorm leaves the target light"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-028, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 30, state: light}}
---
format: 1
game: musume
title: "FAN2-028 Egypt: Sand Cut deals 40 + 30 to a light unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-028, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, state: light}}
moves: [p1 skill 2]
expect:
  p1: {main: {energy: 0}}
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-029 Pandora: Open the Box fetches a uniform"
position:
  turn: 3
  p1: {deck: [3 FAN2-049, FAN2-042], main: {unit: FAN2-029, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1, p1 choose FAN2-042]
expect:
  p1: {hand: [FAN2-049, FAN2-042]}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-030 Zenon: Halberd Sweep deals 30 + 10 for each of two uniforms, and gives her an energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-030, energy: [FAN2-049], uniforms: [FAN2-042, FAN2-044]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p1: {main: {energy: 2}}
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-030 Zenon: once light, she gains nothing from her uniforms"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-030, energy: [2 FAN2-049], state: light, uniforms: [FAN2-042, FAN2-044]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {energy: 0}}
  p2: {main: {damage: 90}}
---
format: 1
game: musume
title: "FAN2-031 Joker: Pick a Card draws two on a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-031, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p1: {hand: 3}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-031 Joker: Pick a Card draws nothing on a lost judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-064], main: {unit: FAN2-031, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p1: {hand: 1}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-031 Joker: Double Trick deals 30 + 20 for each of two won judgements"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-031, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {energy: 0}}
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-032 Judge: Order! takes 20 off the next skill"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-032, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [FAN2-049]}}
moves: [p1 skill 1, p2 skill 1]
expect:
  p1: {main: {damage: 10}}
  p2: {main: {damage: 40}}
---
format: 1
game: musume
title: "FAN2-032 Judge: Verdict costs a unit, and deals 60 + 30 on a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], hand: [FAN2-025], main: {unit: FAN2-032, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2, p1 choose FAN2-025]
expect:
  p1: {discard: [FAN2-025]}
  p2: {main: {damage: 90}}
---
format: 1
game: musume
title: "FAN2-033 Salamander: Ember deals 10, and its burn 20 more as the turn ends"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-033}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-033 Salamander: Flare Tackle singes her too"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-033, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {damage: 20, state: light}}
  p2: {main: {damage: 90}}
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
title: "FAN2-034 Musha: Storm Sword deals 50 + 10 for each of two slash units in reserve"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    main: {unit: FAN2-034, energy: [2 FAN2-049]}
    reserve: [{unit: FAN2-025}, {unit: FAN2-027}, {unit: FAN2-021}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-034 Musha: with 40 HP left she deals 30 + 20"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-034, energy: [FAN2-049], damage: 60}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-035 Anubis: Dig takes a tactic back, and nothing else"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], discard: [FAN2-042, FAN2-063], main: {unit: FAN2-035, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p1: {hand: [FAN2-049, FAN2-063], discard: [FAN2-042]}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-035 Anubis: Heavy Scales deals 40 + 10 for each of two discarded units"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], discard: [2 FAN2-025, FAN2-063], main: {unit: FAN2-035, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-036 Lucifer: Mirror Wing deals 40 + 10 for each of the target's three energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-036, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [3 FAN2-049]}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-036 Lucifer: Morning Star hits every opposing unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-036, energy: [4 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}, reserve: [{unit: FAN2-025}]}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 50}, reserve: [{damage: 50}]}
