# The sparring partners have no effects: Gladiator (FAN1-006, AP 4000), Deqoo (FAN1-056, AP 4000)
# and Titan (FAN1-038, AP 2000).
format: 1
game: lbx
title: "FAN1-051 The Emperor: Impact Kaiser deals 7"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-051], chance: [FAN1-052, FAN1-053, 2 FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [
  p1 play FAN1-051, p2 play FAN1-056, p1 function FAN1-052 FAN1-053 FAN1-056 FAN1-056, p1 pass, p2 pass, p1 pass,
  p2 pass,
]
expect: {p1: {chance: [FAN1-051], trash: [FAN1-052, FAN1-053, 2 FAN1-056]}, p2: {trash: 7}}
---
format: 1
game: lbx
title: "FAN1-051 The Emperor: four cards with only one Emperor among them can't pay"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-051], chance: [FAN1-052, 3 FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-051, p2 play FAN1-056]
expect: {step: action}
---
format: 1
game: lbx
title: "FAN1-052 The Emperor: three cards in the chance gauge add 3 x 500 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-052], chance: [3 FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-052, p2 play FAN1-056, p2 pass, p1 pass, p1 ability]
expect: {p1: {ap: 5000}}
---
format: 1
game: lbx
title: "FAN1-053 The Emperor: on losing it banks an Emperor from the trash"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-053], trash: [FAN1-051, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-053, p2 play FAN1-056, p2 pass, p1 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-051], level: [FAN1-053]}}
---
format: 1
game: lbx
title: "FAN1-054 Emperor M2: Kaiser Barrage deals 2"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-054], level: [FAN1-006], chance: [FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-054, p2 play FAN1-056, p1 function FAN1-056, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-054], trash: [FAN1-056]}, p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-055 Zenon: Break Geyser leaves the opponent no action"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-055], level: [3 FAN1-006], chance: [FAN1-007, FAN1-051, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-055, p2 play FAN1-056, p1 function FAN1-007 FAN1-051 FAN1-056, p1 pass]
expect: {step: support, p1: {ap: 9000}}
---
format: 1
game: lbx
title: "FAN1-057 Deqoo Kai: on winning it banks a second card, from the trash"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-057], trash: [FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-038]}
moves: [p1 play FAN1-057, p2 play FAN1-038, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-056, FAN1-057], trash: 0}}
---
format: 1
game: lbx
title: "FAN1-058 Deqoo Ace: as the first player it gains 2000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-058]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-058, p2 play FAN1-056, p2 pass, p1 pass, p1 ability]
expect: {p1: {ap: 5000}}
---
format: 1
game: lbx
title: "FAN1-059 Energy Charge: banks an LBX from the trash, and adds 1500 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-059], trash: [FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-059]
expect: {p1: {ap: 5500, chance: [FAN1-056]}}
---
format: 1
game: lbx
title: "FAN1-060 Royal Hammer: with two cards banked, The Emperor gains 1500 + 2 x 500 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-053, FAN1-060], chance: [2 FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-053, p2 play FAN1-056, p2 pass, p1 pass, p1 support FAN1-060]
expect: {p1: {ap: 6000}}
---
format: 1
game: lbx
title: "FAN1-061 Royal Summons: brings Zenon, an Emperor by type name, back to the hand, and adds 2000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-061], trash: [FAN1-055, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-061]
expect: {p1: {ap: 6000, hand: [FAN1-006, FAN1-055]}}
---
format: 1
game: lbx
title: "FAN1-062 Cool Head: with two cards banked it adds 1500 + 2000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-062], chance: [2 FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-062]
expect: {p1: {ap: 7500}}
---
format: 1
game: lbx
title: "FAN1-063 Deqoo: Volley gains 1000 AP for the Deqoo that paid, and for the Deqoo Kai already in the trash"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-063], chance: [FAN1-056], trash: [FAN1-057]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-063, p2 play FAN1-056, p1 function FAN1-056, p1 pass, p2 pass, p1 ability]
expect: {p1: {ap: 7500}}
---
format: 1
game: lbx
title: "FAN1-064 Invit: neither player has an action step"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-064]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-064, p2 play FAN1-056]
expect: {step: support}
---
format: 1
game: lbx
title: "FAN1-065 General: two red cards in the chance gauge add 2 x 1000 AP, and a blue one nothing"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-065], level: [2 FAN1-006], chance: [FAN1-006, 2 FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-065, p2 play FAN1-056, p1 pass, p2 pass, p1 ability]
expect: {p1: {ap: 6000}}
---
format: 1
game: lbx
title: "FAN1-066 Judge: the opponent is not offered a Power Slash that they could pay for"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-066], level: [2 FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-005], chance: [FAN1-007, FAN1-056]}
moves: [p1 play FAN1-066, p2 play FAN1-005]
expect: {step: action}
---
format: 1
game: lbx
title: "FAN1-067 Mass Production: brings two Deqoo back to the hand, and adds 2000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-056, FAN1-067], trash: [2 FAN1-057, FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-056, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-067]
expect: {p1: {ap: 6000, hand: [FAN1-006, 2 FAN1-057]}}
