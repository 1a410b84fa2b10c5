# The sparring partners have no effects: Gladiator (FAN1-006, AP 4000), Deqoo (FAN1-056, AP 4000)
# and Titan (FAN1-038, AP 2000).
format: 1
game: lbx
title: "FAN1-034 Hakai-O: Gaoh Cannon deals 2"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-034], chance: [FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-034, p2 play FAN1-056, p1 function FAN1-056, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-034], trash: [FAN1-056]}, p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-035 Hakai-O: at level 4, after a successful action, it deals 1 + 3"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-035], level: [4 FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-035, p2 play FAN1-056, p1 action, p2 pass, p1 ability, p1 pass, p2 pass]
expect: {p2: {trash: 4}}
---
format: 1
game: lbx
title: "FAN1-036 Hakai-O Zetto: at level 5 Super Gaoh Cannon deals 1 + 5"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-036], level: [5 FAN1-006], chance: [FAN1-006, 2 FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-036, p2 play FAN1-056, p1 function FAN1-006 FAN1-056 FAN1-056, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-036], trash: [FAN1-006, 2 FAN1-056]}, p2: {trash: 6}}
---
format: 1
game: lbx
title: "FAN1-037 Kabuto: a loss is worth two levels, for the card lost as damage is one too"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-037]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-037, p2 play FAN1-056, p2 pass, p1 pass, p1 pass, p2 pass]
expect: {p1: {level: [FAN1-006, FAN1-037], trash: 0}}
---
format: 1
game: lbx
title: "FAN1-039 Salamander: at level 3 it gains 3 x 500 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-039], level: [3 FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-039, p2 play FAN1-056, p2 pass, p1 pass, p1 ability]
expect: {p1: {ap: 5000}}
---
format: 1
game: lbx
title: "FAN1-040 Training Dummy: it gains a level and takes no damage"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-040]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-040, p2 play FAN1-056, p2 pass, p1 pass, p1 pass, p2 pass]
expect: {p1: {level: [FAN1-040], trash: 0}}
---
format: 1
game: lbx
title: "FAN1-041 Boss & Rookie: after it loses, the next LBX gains 1500 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-041]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-041, p2 play FAN1-056, p2 pass, p1 pass, p1 pass, p2 pass, p2 play FAN1-006, p1 play FAN1-006]
expect: {p1: {ap: 5500}}
---
format: 1
game: lbx
title: "FAN1-042 Hard Training: gains a level from the trash, and loses without damage"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-038, FAN1-042], trash: [FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-038, p2 play FAN1-056, p2 pass, p1 pass, p1 support FAN1-042, p2 pass]
expect: {p1: {level: [FAN1-056, FAN1-038], trash: [FAN1-042]}}
---
format: 1
game: lbx
title: "FAN1-043 Smash Blade: at level 4 Hakai-O gains 4 x 500 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-034, FAN1-043], level: [4 FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-034, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-043]
expect: {p1: {ap: 7000}}
---
format: 1
game: lbx
title: "FAN1-043 Smash Blade: after a successful action Hakai-O deals 1 + 1"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-034, FAN1-043]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-034, p2 play FAN1-056, p2 pass, p1 action, p1 support FAN1-043, p2 pass]
expect: {p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-044 Payback: gains 2000 AP, wins, and deals 1 + 2"
position:
  first: p2
  p1: {deck: [12 FAN1-006], hand: [FAN1-056, FAN1-044], level: [5 FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056], level: [3 FAN1-006]}
moves: [p2 play FAN1-056, p1 play FAN1-056, p2 pass, p1 pass, p2 pass, p1 support FAN1-044]
expect: {p1: {chance: [FAN1-056]}, p2: {trash: 3}}
---
format: 1
game: lbx
title: "FAN1-045 Cardboard Wall: stops 1 + 3 of the 7 damage of Impact Kaiser"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-045]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-051], chance: [2 FAN1-052, 2 FAN1-056]}
moves: [
  p1 play FAN1-006, p2 play FAN1-051, p2 function FAN1-052 FAN1-052 FAN1-056 FAN1-056, p2 pass, p1 pass,
  p1 support FAN1-045, p2 pass,
]
expect: {p1: {trash: [3 FAN1-006, FAN1-045]}}
---
format: 1
game: lbx
title: "FAN1-046 G Rex: burns a card of its own deck for 2500 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-046], level: [2 FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-046, p2 play FAN1-056, p1 pass, p2 pass, p1 ability]
expect: {p1: {ap: 7000, trash: 1}}
---
format: 1
game: lbx
title: "FAN1-047 Ifrit: Prominence Raid deals 6, and burns 2 of its own cards"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-047], level: [4 FAN1-006], chance: [2 FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-047, p2 play FAN1-056, p1 function FAN1-056 FAN1-056, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {trash: [2 FAN1-056, 2 FAN1-006]}, p2: {trash: 6}}
---
format: 1
game: lbx
title: "FAN1-048 Salamander: with 8 cards in its deck it deals 1 + 2"
position:
  p1: {deck: [9 FAN1-006], hand: [FAN1-048]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-038]}
moves: [p1 play FAN1-048, p2 play FAN1-038, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p2: {trash: 3}}
---
format: 1
game: lbx
title: "FAN1-048 Salamander: with 9 cards in its deck it deals 1"
position:
  p1: {deck: [10 FAN1-006], hand: [FAN1-048]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-038]}
moves: [p1 play FAN1-048, p2 play FAN1-038, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p2: {trash: 1}}
---
format: 1
game: lbx
title: "FAN1-049 Overheat: burns a card of the deck for 4000 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-049]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-049]
expect: {p1: {ap: 8000, trash: 1}}
---
format: 1
game: lbx
title: "FAN1-050 Last Stand: with 6 cards in the deck it adds 1000 + 2500 AP"
position:
  p1: {deck: [7 FAN1-006], hand: [FAN1-006, FAN1-050]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-050]
expect: {p1: {ap: 7500}}
---
format: 1
game: lbx
title: "FAN1-050 Last Stand: with 7 cards in the deck it adds 1000 AP"
position:
  p1: {deck: [8 FAN1-006], hand: [FAN1-006, FAN1-050]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-050]
expect: {p1: {ap: 5000}}
