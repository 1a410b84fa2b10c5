# The sparring partners have no effects: Gladiator (FAN1-006, AP 4000), Deqoo (FAN1-056, AP 4000)
# and Titan (FAN1-038, AP 2000).
format: 1
game: lbx
title: "FAN1-101 Odin: a card from the deck adds 2000 AP, and it wins and flies back to the hand"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-101]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056], level: [3 FAN1-006]}
moves: [p1 play FAN1-101, p2 play FAN1-056, p2 pass, p1 pass, p1 ability, p1 pass, p2 pass]
expect: {p1: {hand: [FAN1-101, 2 FAN1-006], chance: 0, trash: 1}, p2: {trash: 1}}
---
format: 1
game: lbx
title: "FAN1-102 G Rex: from the level gauge, it burns a card of the deck for 1000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006], level: [FAN1-102]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 assist FAN1-102]
expect: {p1: {ap: 5000, trash: 1}}
---
format: 1
game: lbx
title: "FAN1-103 Deqoo Kai: one in each gauge gives a Deqoo 2 x 500 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-056], level: [FAN1-103], chance: [FAN1-103]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-056]
expect: {p1: {ap: 5000}}
---
format: 1
game: lbx
title: "FAN1-103 Deqoo Kai: another machine gains nothing"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006], chance: [FAN1-103]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006]
expect: {p1: {ap: 4000}}
---
format: 1
game: lbx
title: "FAN1-104 Joker: the loser may give up 1 more card"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-104]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-038]}
moves: [p1 play FAN1-104, p2 play FAN1-038, p1 pass, p2 pass, p1 pass, p2 pass, p2 option 1]
expect: {p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-104 Joker: or the loser may let the next LBX gain 2500 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-104]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-038]}
moves: [p1 play FAN1-104, p2 play FAN1-038, p1 pass, p2 pass, p1 pass, p2 pass, p2 option 2, p1 play FAN1-006]
expect: {p1: {ap: 6500}, p2: {trash: 1}}
---
format: 1
game: lbx
title: "FAN1-105 Pocket Toolkit: the first option adds 2000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-105]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-105, p1 option 1]
expect: {p1: {ap: 6000}}
---
format: 1
game: lbx
title: "FAN1-105 Pocket Toolkit: the second deals 1 + 2"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-105]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-105, p1 option 2, p2 pass]
expect: {p2: {trash: 3}}
---
format: 1
game: lbx
title: "FAN1-105 Pocket Toolkit: the third loses without damage"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-038, FAN1-105]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-038, p2 play FAN1-056, p2 pass, p1 pass, p1 support FAN1-105, p1 option 3, p2 pass]
expect: {p1: {level: [FAN1-038], trash: [FAN1-105]}}
---
format: 1
game: lbx
title: "FAN1-106 Full Throttle: unpaid, it adds 2000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-106], chance: [FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-106, p1 option 2]
expect: {p1: {ap: 6000, chance: [FAN1-056]}}
---
format: 1
game: lbx
title: "FAN1-106 Full Throttle: paid for, it adds 2000 + 2000 AP, beats Odin's 7000, and deals 1 + 1"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-106], chance: [FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-013], level: [5 FAN1-006]}
moves: [p1 play FAN1-006, p2 play FAN1-013, p2 pass, p1 pass, p1 support FAN1-106, p1 option 1, p2 pass]
expect: {p1: {chance: [FAN1-006]}, p2: {trash: 2}}
