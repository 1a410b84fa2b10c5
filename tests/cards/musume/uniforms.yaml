# Also on the table: FAN2-001 Achilles, FAN2-002 Hunter, FAN2-008 Zeus, FAN2-013 The Emperor, FAN2-014 Buldo,
# FAN2-021 Titan, FAN2-025 Warrior, FAN2-027 Hakai-O, FAN2-031 Joker, FAN2-032 Judge, FAN2-033 Salamander,
# FAN2-049 Briefing, FAN2-063 Battle Cry, FAN2-064 Tag In.
# In a judgement p2 turns up slash, so p1 wins with FAN2-063 (impact) and loses with FAN2-064 (pierce).
format: 1
game: musume
title: "FAN2-037 Hero's Cape: Achilles gains 20 HP and Lightning Lance"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-037], main: {unit: FAN2-001, energy: [3 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 equip FAN2-037 main, p1 skill 3]
expect:
  p1: {main: {hp: 130}}
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-038 Scout's Poncho: Hawkeye Drive deals 30 + 10, and 20 to a reserve unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-038], main: {unit: FAN2-002, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}, reserve: [{unit: FAN2-025}, {unit: FAN2-021}]}
moves: [p1 equip FAN2-038 main, p1 skill 3, p1 choose r2]
expect:
  p2: {main: {damage: 40}, reserve: [{damage: 0}, {damage: 20}]}
---
format: 1
game: musume
title: "FAN2-039 Track Jacket: a retreat costs 2 - 1"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-039], main: {unit: FAN2-032, energy: [2 FAN2-049]}, reserve: [{unit: FAN2-025}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 equip FAN2-039 main, p1 retreat r1]
expect:
  p1: {reserve: [{unit: FAN2-032, hp: 130, energy: 1}]}
---
format: 1
game: musume
title: "FAN2-040 Royal Mantle: Impact Kaiser leaves the target medium"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-040], main: {unit: FAN2-013, energy: [3 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-008}}
moves: [p1 equip FAN2-040 main, p1 skill 3]
expect:
  p1: {main: {hp: 140}}
  p2: {main: {damage: 50, state: medium}}
---
format: 1
game: musume
title: "FAN2-041 Boss's Coat: Gaoh Cannon uses up an energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-041], main: {unit: FAN2-027, energy: [3 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 equip FAN2-041 main, p1 skill 2]
expect:
  p1: {main: {hp: 130, energy: 2}}
  p2: {main: {damage: 80}}
---
format: 1
game: musume
title: "FAN2-042 School Blazer: anyone gains 20 HP"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-042], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 equip FAN2-042 main]
expect:
  p1: {main: {hp: 140}}
---
format: 1
game: musume
title: "FAN2-043 Captain's Sash: a skill deals 30 + 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-043], main: {unit: FAN2-032, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 equip FAN2-043 main, p1 skill 1]
expect:
  p2: {main: {damage: 40}}
---
format: 1
game: musume
title: "FAN2-044 Raincoat: a ranged skill deals 40 - 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-044], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-014, energy: [FAN2-049]}}
moves: [p1 equip FAN2-044 main, p1 end, p2 skill 1]
expect:
  p1: {main: {damage: 30, hp: 130}}
---
format: 1
game: musume
title: "FAN2-045 Kendo Gear: a melee skill deals 30 - 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-045], main: {unit: FAN2-032}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032, energy: [FAN2-049]}}
moves: [p1 equip FAN2-045 main, p1 end, p2 skill 1]
expect:
  p1: {main: {damage: 20, hp: 130}}
---
format: 1
game: musume
title: "FAN2-045 Kendo Gear: a retreat costs 2 + 1"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-045], main: {unit: FAN2-032, energy: [3 FAN2-049]}, reserve: [{unit: FAN2-025}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 equip FAN2-045 main, p1 retreat r1]
expect:
  p1: {reserve: [{unit: FAN2-032, energy: 0}]}
---
format: 1
game: musume
title: "FAN2-046 Parade Dress: Grand Finale deals 30 + 10 for each of three uniforms"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    hand: [FAN2-046]
    main: {unit: FAN2-032, energy: [3 FAN2-049], uniforms: [FAN2-042, FAN2-044]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 equip FAN2-046 main, p1 skill 3]
expect:
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-047 Jester's Hat: Scythe Hurricane deals 30 + 20 + 40 on two won judgements"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], hand: [FAN2-047], main: {unit: FAN2-031, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 equip FAN2-047 main, p1 skill 2]
expect:
  p2: {main: {damage: 90}}
---
format: 1
game: musume
title: "FAN2-047 Jester's Hat: Scythe Hurricane deals 30 + 20 if the second judgement is lost"
position:
  turn: 3
  p1: {deck: [FAN2-049, FAN2-063, 3 FAN2-064], hand: [FAN2-047], main: {unit: FAN2-031, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 equip FAN2-047 main, p1 skill 2]
expect:
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-048 Flame Jacket: Prominence Raid leaves its wearer light"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-048], main: {unit: FAN2-033, energy: [4 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 equip FAN2-048 main, p1 skill 3]
expect:
  p1: {main: {hp: 140, state: light}}
  p2: {main: {damage: 100}}
