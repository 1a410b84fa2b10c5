# The sparring partners have no effects: Gladiator (FAN1-006, AP 4000), Deqoo (FAN1-056, AP 4000)
# and Titan (FAN1-038, AP 2000).
format: 1
game: lbx
title: "FAN1-085 Queen: Queen & Nazu pays for Grace Missile, which deals 2"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-085], chance: [FAN1-089]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-085, p2 play FAN1-056, p1 function FAN1-089, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-085], trash: [FAN1-089]}, p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-085 Queen: a team without her can't pay"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-085], chance: [FAN1-090]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-085, p2 play FAN1-056]
expect: {step: action}
---
format: 1
game: lbx
title: "FAN1-086 Nazu: Rain Bullet deals 2, and takes 1000 AP from the opponent's next LBX"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-086], chance: [FAN1-088]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [
  p1 play FAN1-086, p2 play FAN1-056, p1 function FAN1-088, p1 pass, p2 pass, p1 pass, p2 pass, p1 play FAN1-006,
  p2 play FAN1-006,
]
expect: {p2: {ap: 3000, trash: 2}}
---
format: 1
game: lbx
title: "FAN1-087 Mad Dog: Phantom Claw deals 3"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-087], chance: [FAN1-091]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-087, p2 play FAN1-056, p1 function FAN1-091, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-087], trash: [FAN1-091]}, p2: {trash: 3}}
---
format: 1
game: lbx
title: "FAN1-088 Alley Trio: Triple Trouble deals 5"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-088], chance: [FAN1-006, FAN1-007, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-088, p2 play FAN1-056, p1 function FAN1-006 FAN1-007 FAN1-056, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-088], trash: [FAN1-006, FAN1-007, FAN1-056]}, p2: {trash: 5}}
---
format: 1
game: lbx
title: "FAN1-089 Queen & Nazu: played first, it gains 2000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-089]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-089, p2 play FAN1-056]
expect: {p1: {ap: 5500}}
---
format: 1
game: lbx
title: "FAN1-090 Nazu & Mad Dog: on losing it banks Alley Trio from the trash"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-090], trash: [FAN1-088, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-090, p2 play FAN1-056, p2 pass, p1 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-088]}}
---
format: 1
game: lbx
title: "FAN1-091 Queen & Mad Dog: after it wins, the next LBX gains 1000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-091]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-038]}
moves: [p1 play FAN1-091, p2 play FAN1-038, p1 pass, p2 pass, p1 pass, p2 pass, p1 play FAN1-006]
expect: {p1: {ap: 5000}}
---
format: 1
game: lbx
title: "FAN1-092 Team Huddle: may turn a level into a chance, and adds 2000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-092], level: [FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-092, p1 choose FAN1-006]
expect: {p1: {ap: 6000, level: 0, chance: [FAN1-006]}}
---
format: 1
game: lbx
title: "FAN1-093 Pile On: on top of Grace Missile it adds 1500 + 1000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-085, FAN1-093], chance: [FAN1-089]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-085, p2 play FAN1-056, p1 function FAN1-089, p1 pass, p2 pass, p1 support FAN1-093]
expect: {p1: {ap: 10500}}
---
format: 1
game: lbx
title: "FAN1-093 Pile On: on top of Grace Missile it deals 2 + 1"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-085, FAN1-093], chance: [FAN1-089]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-085, p2 play FAN1-056, p1 function FAN1-089, p1 pass, p2 pass, p1 support FAN1-093, p2 pass]
expect: {p2: {trash: 3}}
---
format: 1
game: lbx
title: "FAN1-094 Secret Base: brings an LBX back to the hand, and adds 1000 AP in the next turn"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-094], trash: [FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-094, p2 pass, p1 play FAN1-056]
expect: {p1: {ap: 5000}}
---
format: 1
game: lbx
title: "FAN1-095 Fairy: puts an LBX from the trash under the deck"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-095], level: [2 FAN1-006], trash: [FAN1-056, FAN1-009]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-095, p2 play FAN1-056, p2 pass, p1 pass, p1 ability]
expect: {p1: {deck: [11 FAN1-006, FAN1-056], trash: [FAN1-009]}}
---
format: 1
game: lbx
title: "FAN1-096 Lucifer: Seraph Wing puts the two cards that paid for it under the deck"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-096], level: [3 FAN1-006], chance: [FAN1-007, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-096, p2 play FAN1-056, p1 function FAN1-007 FAN1-056, p1 choose FAN1-007]
expect: {p1: {ap: 8500, deck: [11 FAN1-006, FAN1-007, FAN1-056], trash: 0}}
---
format: 1
game: lbx
title: "FAN1-097 Apollo Kaiser: a card from the hand adds 2000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-097], level: [FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-097, p2 play FAN1-056, p2 pass, p1 pass, p1 ability, p1 choose FAN1-006]
expect: {p1: {ap: 5500, trash: [FAN1-006]}}
---
format: 1
game: lbx
title: "FAN1-097 Apollo Kaiser: against level 3, Storm Sword gains 3 x 500 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-097], level: [FAN1-006], chance: [FAN1-007, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056], level: [3 FAN1-006]}
moves: [p1 play FAN1-097, p2 play FAN1-056, p1 function FAN1-007 FAN1-056]
expect: {p1: {ap: 9000}}
---
format: 1
game: lbx
title: "FAN1-098 Repair Kit: puts two LBX from the trash under the deck"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-098], level: [3 FAN1-006], trash: [2 FAN1-056, FAN1-009]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-098]
expect: {p1: {deck: [11 FAN1-006, 2 FAN1-056], trash: [FAN1-009]}}
---
format: 1
game: lbx
title: "FAN1-099 Model Shop: finds an LBX in the deck, and adds 2000 AP"
position:
  p1: {deck: [11 FAN1-006, FAN1-001], hand: [FAN1-006, FAN1-099]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-099, p1 choose FAN1-001]
expect: {p1: {ap: 6000, hand: [FAN1-006, FAN1-001], deck: 10}}
---
format: 1
game: lbx
title: "FAN1-100 Pocket Money: draws 2 cards, and adds 1500 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-100]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-100]
expect: {p1: {ap: 5500, hand: 3, deck: 9}}
