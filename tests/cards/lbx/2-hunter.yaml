# The sparring partners have no effects: Gladiator (FAN1-006, AP 4000), Deqoo (FAN1-056, AP 4000)
# and Titan (FAN1-038, AP 2000).
format: 1
game: lbx
title: "FAN1-018 Hunter: Stinger Missile deals 4"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-018], chance: [FAN1-019, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-018, p2 play FAN1-056, p1 function FAN1-019 FAN1-056, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-018], trash: [FAN1-019, FAN1-056]}, p2: {trash: 4}}
---
format: 1
game: lbx
title: "FAN1-019 Hunter: as the second player it gains 1000 AP, wins, and deals 1 + 1"
position:
  first: p2
  p1: {deck: [12 FAN1-006], hand: [FAN1-019]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-038]}
moves: [p2 play FAN1-038, p1 play FAN1-019, p2 pass, p1 pass, p2 pass, p1 ability, p1 pass]
expect: {p1: {chance: [FAN1-019]}, p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-019 Hunter: as the first player it gains nothing"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-019]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-019, p2 play FAN1-056, p2 pass, p1 pass, p1 ability]
expect: {p1: {ap: 2000}}
---
format: 1
game: lbx
title: "FAN1-020 Hunter: Quick Shot takes 1000 AP from the opponent"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-020], chance: [FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-020, p2 play FAN1-056, p1 function FAN1-006]
expect: {p1: {ap: 6000}, p2: {ap: 3000}}
---
format: 1
game: lbx
title: "FAN1-021 Fenrir: Hawkeye Drive deals 4"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-021], level: [2 FAN1-006], chance: [FAN1-006, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-021, p2 play FAN1-056, p1 function FAN1-006 FAN1-056, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-021], trash: [FAN1-006, FAN1-056]}, p2: {trash: 4}}
---
format: 1
game: lbx
title: "FAN1-023 Buldo Kai: Hyper Energy Shot deals 3"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-023], chance: [FAN1-006, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-023, p2 play FAN1-056, p1 function FAN1-006 FAN1-056, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-023], trash: [FAN1-006, FAN1-056]}, p2: {trash: 3}}
---
format: 1
game: lbx
title: "FAN1-024 Amazoness: as the first player at level 1 it takes 2000 AP from the opponent"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-024], level: [FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-024, p2 play FAN1-056, p2 pass, p1 pass, p1 ability]
expect: {p2: {ap: 2000}}
---
format: 1
game: lbx
title: "FAN1-025 Scope & Shield: it pays the name cost of Hunter"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-018], chance: [FAN1-025, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-018, p2 play FAN1-056, p1 function FAN1-025 FAN1-056]
expect: {p1: {ap: 8000}}
---
format: 1
game: lbx
title: "FAN1-026 Smoke Bomb: takes 2000 AP from the opponent"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-026]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-026]
expect: {p2: {ap: 2000}}
---
format: 1
game: lbx
title: "FAN1-027 Hunter Rifle: Fenrir, a Hunter by type name, takes 3000 AP from the opponent"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-021, FAN1-027], level: [2 FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-021, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-027]
expect: {p2: {ap: 1000}}
---
format: 1
game: lbx
title: "FAN1-028 Red Alert: a red LBX gains 1500 AP, wins, and deals 1 + 1"
position:
  first: p2
  p1: {deck: [12 FAN1-006], hand: [FAN1-056, FAN1-028]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p2 play FAN1-056, p1 play FAN1-056, p2 pass, p1 pass, p2 pass, p1 support FAN1-028]
expect: {p1: {chance: [FAN1-056]}, p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-028 Red Alert: a blue LBX deals only 1"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-028]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-028, p2 pass]
expect: {p2: {trash: 1}}
---
format: 1
game: lbx
title: "FAN1-029 Perfect Ambush: the opponent loses 2000 AP and the battle, and takes 1 + 1"
position:
  first: p2
  p1: {deck: [12 FAN1-006], hand: [FAN1-056, FAN1-029], level: [3 FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056], level: [3 FAN1-006]}
moves: [p2 play FAN1-056, p1 play FAN1-056, p2 pass, p1 pass, p2 pass, p1 support FAN1-029]
expect: {p1: {chance: [FAN1-056]}, p2: {trash: 2}}
---
format: 1
game: lbx
title: "FAN1-030 Assassin: played second, it leaves the opponent no support step"
position:
  first: p2
  p1: {deck: [12 FAN1-006], hand: [FAN1-030]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p2 play FAN1-056, p1 play FAN1-030, p2 pass, p1 pass]
expect: {to_move: p1}
---
format: 1
game: lbx
title: "FAN1-030 Assassin: Silent Shot deals 4"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-030], chance: [FAN1-006, FAN1-056]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-030, p2 play FAN1-056, p1 function FAN1-006 FAN1-056, p1 pass, p2 pass, p1 pass, p2 pass]
expect: {p1: {chance: [FAN1-030], trash: [FAN1-006, FAN1-056]}, p2: {trash: 4}}
---
format: 1
game: lbx
title: "FAN1-031 Buster: a card from the chance gauge takes 3000 AP from the opponent"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-031], chance: [FAN1-006]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-031, p2 play FAN1-056, p2 pass, p1 pass, p1 ability]
expect: {p1: {chance: 0, trash: [FAN1-006]}, p2: {ap: 1000}}
---
format: 1
game: lbx
title: "FAN1-031 Buster: with an empty chance gauge it does nothing"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-031]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-031, p2 play FAN1-056, p2 pass, p1 pass, p1 ability]
expect: {p2: {ap: 4000}}
---
format: 1
game: lbx
title: "FAN1-032 High Ground: the first player gains 1500 AP"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-032]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-056, p1 pass, p2 pass, p1 support FAN1-032]
expect: {p1: {ap: 5500}}
---
format: 1
game: lbx
title: "FAN1-032 High Ground: a pierce LBX played second gains 1500 + 2000 AP, and beats Odin's 7000"
position:
  first: p2
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-032]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-013], level: [5 FAN1-006]}
moves: [p2 play FAN1-013, p1 play FAN1-006, p2 pass, p1 pass, p2 pass, p1 support FAN1-032]
expect: {p1: {chance: [FAN1-006]}}
---
format: 1
game: lbx
title: "FAN1-033 Jamming: takes 1500 + 2000 AP from an Attack Function"
position:
  p1: {deck: [12 FAN1-006], hand: [FAN1-006, FAN1-033]}
  p2: {deck: [12 FAN1-006], hand: [FAN1-005], chance: [FAN1-007, FAN1-056]}
moves: [p1 play FAN1-006, p2 play FAN1-005, p2 function FAN1-007 FAN1-056, p2 pass, p1 pass, p1 support FAN1-033]
expect: {p2: {ap: 4000}}
