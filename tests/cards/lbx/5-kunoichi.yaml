# The sparring partners have no effects: Gladiator (FAN1-006, AP 4000), Deqoo (FAN1-056, AP 4000)
# and Titan (FAN1-038, AP 2000).
format: 1
game: lbx
title: "FAN1-068 Kunoichi: after a successful action it deals 1 + 1"
position:
  p1: {deck: [FAN1-006, FAN1-056, 10 FAN1-006], hand: [FAN1-068]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-068, p2 play FAN1-056, p2 pass, p1 action, p1 ability, p1 pass, p2 pass]
expect: {p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-068 Kunoichi: Whirlwind deals 3"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-068], chance: [FAN1-007, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-068, p2 play FAN1-056, p1 function FAN1-007 FAN1-056, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-068], trash: [FAN1-007, FAN1-056]}, p2: {trash: 3}}
---
format: 1
game: lbx
title: "FAN1-069 Kunoichi: winning on an action puts the LBX in the trash back in the deck"
position:
  p1: {deck: [FAN1-006, FAN1-056, 10 FAN1-006], hand: [FAN1-069], trash: [FAN1-007]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-069, p2 play FAN1-056, p2 pass, p1 action, p1 pass, p2 pass]
expect: {p1: {deck: [9 FAN1-006, FAN1-007], trash: [FAN1-056]}}
---
format: 1
game: lbx
title: "FAN1-070 Kunoichi: its action succeeds with a card of the wrong attribute"
position:
  p1: {deck: [FAN1-006, FAN1-056, 10 FAN1-006], hand: [FAN1-070]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-070, p2 play FAN1-056, p2 pass, p1 action]
expect: {p1: {ap: 6500}}
---
format: 1
game: lbx
title: "FAN1-071 Pandora: after a successful action it gains 1500 AP more"
position:
  p1: {deck: [FAN1-006, FAN1-056, 10 FAN1-006], hand: [FAN1-071], level: [2 FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-071, p2 play FAN1-056, p1 action, p2 pass, p1 ability]
expect: {p1: {ap: 9000}}
---
format: 1
game: lbx
title: "FAN1-071 Pandora: Fist Barrage deals 3"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-071], level: [2 FAN1-006], chance: [FAN1-007, FAN1-068]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-071, p2 play FAN1-056, p1 function FAN1-007 FAN1-068, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-071], trash: [FAN1-007, FAN1-068]}, p2: {trash: 3}}
---
format: 1
game: lbx
title: "FAN1-072 Vampire Cat: winning on an action costs the opponent 1 more card"
position:
  p1: {deck: [FAN1-006, FAN1-056, 10 FAN1-006], hand: [FAN1-072]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-072, p2 play FAN1-056, p2 pass, p1 action, p1 pass, p2 pass]
expect: {p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-073 Egypt: after a failed action it gains 2000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-073]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-073, p2 play FAN1-056, p2 pass, p1 action, p1 ability]
expect: {p1: {ap: 5500}}
---
format: 1
game: lbx
title: "FAN1-074 Anubis: Sword Cyclone leaves the opponent no action"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-074], chance: [FAN1-007]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-074, p2 play FAN1-056, p1 function FAN1-007, p1 pass]
expect: {step: support, p1: {ap: 5000}}
---
format: 1
game: lbx
title: "FAN1-075 Kunai & Scope: it pays the name cost of Pandora, a Kunoichi by type name"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-071], level: [2 FAN1-006], chance: [FAN1-007, FAN1-075]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-071, p2 play FAN1-056, p1 function FAN1-007 FAN1-075]
expect: {p1: {ap: 7000}}
---
format: 1
game: lbx
title: "FAN1-076 Follow-Through: after a successful action it deals 1 + 1"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-076]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 action, p2 pass, p1 support FAN1-076, p2 pass]
expect: {p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-076 Follow-Through: with no action it still adds 2000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-076]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-076]
expect: {p1: {ap: 6000}}
---
format: 1
game: lbx
title: "FAN1-077 Shadow Clone: Kunoichi gains 3500 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-069, FAN1-077]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-069, p2 play FAN1-056, p2 pass, p1 pass, p1 support FAN1-077]
expect: {p1: {ap: 7000}}
---
format: 1
game: lbx
title: "FAN1-078 Quick Fingers: after a successful action it adds 1000 + 2000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-078]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 action, p2 pass, p1 support FAN1-078]
expect: {p1: {ap: 10000}}
---
format: 1
game: lbx
title: "FAN1-079 Second Try: after a failed action it adds 1000 + 2500 AP, and puts an LBX back in the deck"
position:
  p1: {deck: [FAN1-006, FAN1-056, 10 FAN1-006], hand: [FAN1-006, FAN1-079], trash: [FAN1-007]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 action, p2 pass, p1 support FAN1-079]
expect: {p1: {ap: 7500, deck: [10 FAN1-006, FAN1-007]}}
---
format: 1
game: lbx
title: "FAN1-080 Joker: played first, even by losing it costs the opponent 1 card"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-080]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-080, p2 play FAN1-056, p2 pass, p1 pass, p1 pass, p2 pass]
expect: {p1: {level: [FAN1-080]}, p2: {trash: 1}}
---
format: 1
game: lbx
title: "FAN1-080 Joker: Scythe Hurricane trashes 2 cards, then deals 1"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-080], chance: [FAN1-007, FAN1-080]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-080, p2 play FAN1-056, p1 function FAN1-007 FAN1-080, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-080], trash: [FAN1-007, FAN1-080]}, p2: {trash: 3}}
---
format: 1
game: lbx
title: "FAN1-081 Joker Mk-2: on winning it makes the opponent discard"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-081]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-038, FAN1-009]}
moves: [p1 play FAN1-081, p2 play FAN1-038, p1 pass, p2 pass, p1 pass, p2 pass, p2 choose FAN1-009]
expect: {p2: {trash: [FAN1-006, FAN1-009]}}
---
format: 1
game: lbx
title: "FAN1-082 Nightmare: trashes the card that it picks from the opponent's chance gauge"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-082], level: [3 FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056], chance: [FAN1-006, FAN1-007]}
moves: [p1 play FAN1-082, p2 play FAN1-056, p1 pass, p2 pass, p1 ability, p1 choose FAN1-007]
expect: {p2: {chance: [FAN1-006], trash: [FAN1-007]}}
---
format: 1
game: lbx
title: "FAN1-083 Tarot Reading: with Joker out, the opponent draws 1 and trashes 1"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-080, FAN1-083]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-080, p2 play FAN1-056, p2 pass, p1 pass, p1 support FAN1-083]
expect: {p2: {deck: 9, hand: 2, trash: 1}}
---
format: 1
game: lbx
title: "FAN1-084 Banana Peel: takes 3500 AP from an opponent whose action succeeded"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-084]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 action, p1 support FAN1-084]
expect: {p2: {ap: 3500}}
---
format: 1
game: lbx
title: "FAN1-084 Banana Peel: does nothing to an opponent who took no action"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-084]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-084]
expect: {p2: {ap: 4000}}
