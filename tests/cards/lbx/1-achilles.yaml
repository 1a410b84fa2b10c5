# The sparring partners have no effects: Gladiator (FAN1-006, AP 4000), Deqoo (FAN1-056, AP 4000)
# and Titan (FAN1-038, AP 2000).
format: 1
game: lbx
title: "FAN1-001 Achilles: another Achilles and any card pay for Lightning Lance, which deals 4"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-001], chance: [FAN1-002, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-001, p2 play FAN1-056, p1 function FAN1-002 FAN1-056, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-001], trash: [FAN1-002, FAN1-056]}, p2: {trash: 4}}
---
format: 1
game: lbx
title: "FAN1-001 Achilles: with no Achilles in the chance gauge, Lightning Lance is not offered"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-001], chance: [FAN1-006, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-001, p2 play FAN1-056]
expect: {step: action}
---
format: 1
game: lbx
title: "FAN1-002 Achilles: Trident deals 2"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-002], chance: [FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-002, p2 play FAN1-056, p1 function FAN1-006, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-002], trash: [FAN1-006]}, p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-003 Achilles: as the first player it gains 1500 AP, wins, and deals 1 + 1"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-003]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-003, p2 play FAN1-056, p2 pass, p1 pass, p1 ability, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-003]}, p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-003 Achilles: as the second player it gains nothing, and loses"
position:
  first: p2
  p1: {deck: [12 FAN1-006], hand: [FAN1-003], level: [FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p2 play FAN1-056, p1 play FAN1-003, p2 pass, p1 pass, p2 pass, p1 ability, p1 pass]
expect: {p1: {level: [FAN1-006, FAN1-003]}}
---
format: 1
game: lbx
title: "FAN1-004 Achilles V Mode: cards of its type name pay for Golden Rush, which deals 4"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-004], level: [2 FAN1-006], chance: [FAN1-001, FAN1-002]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-004, p2 play FAN1-056, p1 function FAN1-001 FAN1-002, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-004], trash: [FAN1-001, FAN1-002]}, p2: {trash: 4}}
---
format: 1
game: lbx
title: "FAN1-005 Warrior: Power Slash deals 3"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-005], chance: [FAN1-007, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-005, p2 play FAN1-056, p1 function FAN1-007 FAN1-056, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-005], trash: [FAN1-007, FAN1-056]}, p2: {trash: 3}}
---
format: 1
game: lbx
title: "FAN1-008 Lance & Kunai: it pays the name cost of Achilles"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-001], chance: [FAN1-008, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-001, p2 play FAN1-056, p1 function FAN1-008 FAN1-056]
expect: {p1: {ap: 8000}}
---
format: 1
game: lbx
title: "FAN1-009 Fresh Battery: adds 2000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-009]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-009]
expect: {p1: {ap: 6000}}
---
format: 1
game: lbx
title: "FAN1-010 Achilles Lance: Achilles gains 2500 AP, wins, and deals 1 + 1"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-001, FAN1-010]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-001, p2 play FAN1-056, p2 pass, p1 pass, p1 support FAN1-010, p2 pass]
expect: {p1: {chance: [FAN1-001]}, p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-010 Achilles Lance: no other machine can use it"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-010]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass]
expect: {legal: [p1 pass]}
---
format: 1
game: lbx
title: "FAN1-011 Blue Streak: a blue LBX gains 3000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-011]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-011]
expect: {p1: {ap: 7000}}
---
format: 1
game: lbx
title: "FAN1-011 Blue Streak: a red LBX gains nothing"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-056, FAN1-011]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-056, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-011]
expect: {p1: {ap: 4000}}
---
format: 1
game: lbx
title: "FAN1-012 Never Give Up: at level 4 it adds 3500 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-012], level: [4 FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-012]
expect: {p1: {ap: 9000}}
---
format: 1
game: lbx
title: "FAN1-012 Never Give Up: it can't be used a level early"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-012], level: [3 FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass]
expect: {legal: [p1 pass]}
---
format: 1
game: lbx
title: "FAN1-013 Odin: Gungnir shuts out the opponent's Fresh Battery"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-013], level: [3 FAN1-006], chance: [FAN1-006, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056, FAN1-009]}
moves: [p1 play FAN1-013, p2 play FAN1-056, p1 function FAN1-006 FAN1-056, p1 action, p2 pass, p1 pass]
expect: {p2: {trash: 3, hand: [FAN1-009, FAN1-006, FAN1-006]}}
---
format: 1
game: lbx
title: "FAN1-014 Odin: JET Striker deals 2, and adds 2000 AP in the next turn"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-014], level: [FAN1-006], chance: [FAN1-006, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [
  p1 play FAN1-014, p2 play FAN1-056, p1 function FAN1-006 FAN1-056, p1 pass, p2 pass, p1 pass, p2 pass,
  p1 play FAN1-006,
]
expect: {p1: {ap: 6000}, p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-015 Knight & Wings: on losing it brings Odin back from the trash"
position:
  first: p2
  p1: {deck: [12 FAN1-006], hand: [FAN1-015], level: [FAN1-006], trash: [FAN1-013, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p2 play FAN1-056, p1 play FAN1-015, p2 pass, p1 pass, p2 pass, p1 pass]
expect: {p1: {hand: [FAN1-013, FAN1-006, FAN1-006], trash: [FAN1-056, FAN1-006]}}
---
format: 1
game: lbx
title: "FAN1-016 Achilles Deed: Black Storm takes 1000 AP, and a card if the opposing LBX is blue"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-016], level: [FAN1-006], chance: [FAN1-001, FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-006]}
moves: [p1 play FAN1-016, p2 play FAN1-006, p1 function FAN1-001 FAN1-006]
expect: {p1: {ap: 7000}, p2: {ap: 3000, trash: 1}}
---
format: 1
game: lbx
title: "FAN1-017 Flight Mode: Odin gains 1500 AP and deals 1 + 1, and the opponent has no support step"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-014, FAN1-017], level: [FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056], level: [3 FAN1-006]}
moves: [p1 play FAN1-014, p2 play FAN1-056, p2 pass, p1 pass, p1 support FAN1-017]
expect: {p1: {chance: [FAN1-014]}, p2: {trash: 2}}
