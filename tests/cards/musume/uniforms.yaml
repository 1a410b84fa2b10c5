# Also on the table: FAN2-001 Achilles, FAN2-002 Hunter, FAN2-013 The Emperor, FAN2-014 Buldo, FAN2-021 Titan,
# FAN2-025 Warrior, FAN2-027 Hakai-O, FAN2-031 Joker, FAN2-033 Salamander, FAN2-049 Briefing, FAN2-063 Battle Cry,
# FAN2-064 Tag In.
# In a judgement p2 turns up slash, so p1 wins with FAN2-063 (impact) and loses with FAN2-064 (pierce).
format: 1
game: musume
title: "FAN2-037 Hero's Cape: Achilles gains 30 HP and Lightning Lance"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-037], main: {unit: FAN2-001, energy: [3 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}}
moves: [p1 equip FAN2-037 main, p1 skill 3]
expect:
  p1: {main: {hp: 130}}
  p2: {main: {damage: 100}}
---
format: 1
game: musume
title: "FAN2-038 Scout's Poncho: Hawkeye Drive deals 40 + 10, and 30 to a reserve unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-002, energy: [2 FAN2-049], uniforms: [FAN2-038]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-027}, reserve: [{unit: FAN2-025}]}
moves: [p1 skill 3]
expect:
  p2: {main: {damage: 50}, reserve: [{damage: 30}]}
---
format: 1
game: musume
title: "FAN2-039 Track Jacket: a retreat costs 3 - 2"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    main: {unit: FAN2-021, energy: [FAN2-049], uniforms: [FAN2-039]}
    reserve: [{unit: FAN2-025}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 retreat r1]
expect:
  p1: {main: {unit: FAN2-025}, reserve: [{energy: 0}]}
---
format: 1
game: musume
title: "FAN2-039 Track Jacket: its wearer comes forward, and deals 40 + 20"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    main: {unit: FAN2-025, energy: [FAN2-049]}
    reserve: [{unit: FAN2-027, energy: [FAN2-049], uniforms: [FAN2-039]}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 retreat r1, p1 skill 1]
expect:
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-040 Royal Mantle: Impact Kaiser deals 40 + 50 to a light unit, and leaves the reserve light"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-013, energy: [2 FAN2-049], uniforms: [FAN2-040]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, state: light}, reserve: [{unit: FAN2-025}]}
moves: [p1 skill 3]
expect:
  p2: {main: {damage: 90}, reserve: [{state: light}]}
---
format: 1
game: musume
title: "FAN2-041 Boss's Coat: Gaoh Cannon uses up two energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-027, energy: [3 FAN2-049], uniforms: [FAN2-041]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 3]
expect:
  p1: {main: {energy: 1}}
  p2: {main: {damage: 100}}
---
format: 1
game: musume
title: "FAN2-042 School Blazer: anyone gains 30 HP"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-042], main: {unit: FAN2-021}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 equip FAN2-042 main]
expect:
  p1: {main: {hp: 180}}
---
format: 1
game: musume
title: "FAN2-043 Captain's Sash: worn alone, a skill deals 40 + 20"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-027, energy: [FAN2-049], uniforms: [FAN2-043]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-043 Captain's Sash: with another uniform, a skill deals 40 + 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-027, energy: [FAN2-049], uniforms: [FAN2-043, FAN2-042]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-044 Raincoat: a ranged skill deals 40 - 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-027, uniforms: [FAN2-044]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-014, energy: [FAN2-049]}}
moves: [p1 end, p2 skill 1]
expect:
  p1: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-045 Kendo Gear: a melee skill deals 30 - 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-027, uniforms: [FAN2-045]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [FAN2-049]}}
moves: [p1 end, p2 skill 1]
expect:
  p1: {main: {damage: 20}}
---
format: 1
game: musume
title: "FAN2-045 Kendo Gear: a retreat costs 2 + 1"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    main: {unit: FAN2-027, energy: [3 FAN2-049], uniforms: [FAN2-045]}
    reserve: [{unit: FAN2-025}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 retreat r1]
expect:
  p1: {reserve: [{energy: 0}]}
---
format: 1
game: musume
title: "FAN2-046 Parade Dress: Grand Finale deals 40 + 20 for each of three uniforms"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-027, energy: [2 FAN2-049], uniforms: [FAN2-046, FAN2-042, FAN2-044]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 3]
expect:
  p2: {main: {damage: 100}}
---
format: 1
game: musume
title: "FAN2-047 Jester's Hat: Scythe Hurricane deals 50 + 30 for each of three won judgements"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-031, energy: [2 FAN2-049], uniforms: [FAN2-047]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 3]
expect:
  p2: {main: {damage: 140}}
---
format: 1
game: musume
title: "FAN2-047 Jester's Hat: Scythe Hurricane deals 50 + 30 if only one is won"
position:
  turn: 3
  p1:
    deck: [FAN2-049, FAN2-064, FAN2-063, 2 FAN2-064]
    main: {unit: FAN2-031, energy: [2 FAN2-049], uniforms: [FAN2-047]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 3]
expect:
  p2: {main: {damage: 80}}
---
format: 1
game: musume
title: "FAN2-048 Flame Jacket: Prominence Raid leaves its wearer light"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-033, energy: [2 FAN2-049], uniforms: [FAN2-048]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 3]
expect:
  p1: {main: {state: light}}
  p2: {main: {damage: 90}}
---
format: 1
game: musume
title: "FAN2-079 Cheer Outfit: Pom-poms costs a unit, and a skill deals 40 + 30"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-025], main: {unit: FAN2-027, energy: [FAN2-049], uniforms: [FAN2-079]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 activate main 1, p1 choose FAN2-025, p1 skill 1]
expect:
  p1: {discard: [FAN2-025]}
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-082 Team Scarf: two energy pass to the reserve as its wearer falls"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    main: {unit: FAN2-027, energy: [3 FAN2-049], damage: 130, uniforms: [FAN2-082]}
    reserve: [{unit: FAN2-025}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-014, energy: [FAN2-049]}}
moves: [p1 end, p2 skill 1]
expect:
  p1: {main: {unit: FAN2-025, energy: 2}}
---
format: 1
game: musume
title: "FAN2-086 Hedgehog Hoodie: whoever hits its wearer takes 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-027, uniforms: [FAN2-086]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [FAN2-049]}}
moves: [p1 end, p2 skill 1]
expect:
  p1: {main: {damage: 30}}
  p2: {main: {damage: 10}}
