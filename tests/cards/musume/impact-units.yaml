# Also on the table: FAN2-025 Warrior, FAN2-027 Hakai-O, FAN2-042 School Blazer, FAN2-044 Raincoat, FAN2-049 Briefing,
# FAN2-063 Battle Cry, FAN2-064 Tag In.
# In a judgement p2 turns up slash, so p1 wins with FAN2-063 (impact) and loses with FAN2-064 (pierce).
format: 1
game: musume
title: "FAN2-013 The Emperor: Hammer Tap makes a light unit medium"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-013, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, state: light}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 30, state: medium}}
---
format: 1
game: musume
title: "FAN2-013 The Emperor: Royal Smash deals 50 + 30 to a light unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-013, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, state: light}}
moves: [p1 skill 2]
expect:
  p1: {main: {energy: 1}}
  p2: {main: {damage: 80}}
---
format: 1
game: musume
title: "FAN2-014 Buldo: Bump gives her an energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-014, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p1: {main: {energy: 2}}
  p2: {main: {damage: 40}}
---
format: 1
game: musume
title: "FAN2-014 Buldo: Bulldoze leaves the target light, and hurts her"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-014, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {damage: 30}}
  p2: {main: {damage: 70, state: light}}
---
format: 1
game: musume
title: "FAN2-015 Buster: Covering Fire gives a reserve unit two energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-015, energy: [FAN2-049]}, reserve: [{unit: FAN2-025}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p1: {reserve: [{energy: 2}]}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-015 Buster: Hyper Energy Shot deals 40 + 10 for each of three energy, and uses them up"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-015, energy: [3 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {energy: 0}}
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-016 Fairy: Stardust heals a unit of her choice"
position:
  turn: 3
  p1:
    deck: [5 FAN2-049]
    main: {unit: FAN2-016, energy: [FAN2-049], damage: 30}
    reserve: [{unit: FAN2-025, damage: 40}]
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1, p1 choose r1]
expect:
  p1: {main: {damage: 30}, reserve: [{damage: 10}]}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-016 Fairy: Shooting Star trades a unit for two cards"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-025], main: {unit: FAN2-016, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2, p1 choose FAN2-025]
expect:
  p1: {hand: [3 FAN2-049]}
  p2: {main: {damage: 40}}
---
format: 1
game: musume
title: "FAN2-017 Kabuto: Horn Toss takes 10 off the next hit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-017, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [FAN2-049]}}
moves: [p1 skill 1, p2 skill 1]
expect:
  p1: {main: {damage: 20}}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-017 Kabuto: in two uniforms she takes 30 - 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-017, uniforms: [FAN2-042, FAN2-044]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [FAN2-049]}}
moves: [p1 end, p2 skill 1]
expect:
  p1: {main: {damage: 20}}
---
format: 1
game: musume
title: "FAN2-018 Nightmare: Lullaby puts the target to sleep, and a lost judgement leaves her there"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-018, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [FAN2-049]}}
moves: [p1 skill 1, p2 skill 1]
expect:
  p1: {main: {damage: 0}}
  p2: {main: {damage: 20}}
  refused: {move: p2 skill 1}
---
format: 1
game: musume
title: "FAN2-018 Nightmare: Bad Dream deals 40 + 20 and the medium state on a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-018, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 60, state: medium}}
---
format: 1
game: musume
title: "FAN2-019 Mad Dog: Fetch takes one of the top three cards"
position:
  turn: 3
  p1: {deck: [2 FAN2-049, FAN2-063, 2 FAN2-049], main: {unit: FAN2-019, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1, p1 choose FAN2-063]
expect:
  p1: {hand: [FAN2-049, FAN2-063]}
  p2: {main: {damage: 40}}
---
format: 1
game: musume
title: "FAN2-019 Mad Dog: Wild Pounce deals 50 + 40 on a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-019, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {damage: 0}}
  p2: {main: {damage: 90}}
---
format: 1
game: musume
title: "FAN2-019 Mad Dog: Wild Pounce hurts her on a lost judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-064], main: {unit: FAN2-019, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {damage: 30}}
  p2: {main: {damage: 50}}
---
format: 1
game: musume
title: "FAN2-020 Nazu: Water Jet stops a retreat, and splashes the reserve"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-020, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [3 FAN2-049]}, reserve: [{unit: FAN2-025}]}
moves: [p1 skill 1, p2 retreat r1]
expect:
  p2: {main: {damage: 30}, reserve: [{damage: 20}]}
  refused: {rule: M9}
---
format: 1
game: musume
title: "FAN2-020 Nazu: Whirlpool washes an energy away"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-020, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [2 FAN2-049]}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 40, energy: 1}}
---
format: 1
game: musume
title: "FAN2-021 Titan: after Shove the opponent picks who comes forward"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}, reserve: [{unit: FAN2-025}, {unit: FAN2-027}]}
moves: [p1 skill 1, p2 choose r2]
expect:
  p2: {main: {unit: FAN2-027}}
---
format: 1
game: musume
title: "FAN2-021 Titan: Ground Stamp shakes her own reserve"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [4 FAN2-049]}, reserve: [{unit: FAN2-025}, {unit: FAN2-027}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {reserve: [{damage: 20}, {damage: 20}]}
  p2: {main: {damage: 120}}
---
format: 1
game: musume
title: "FAN2-022 Ifrit: Heat Up gives her an energy, and leaves her light"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-022, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p1: {main: {energy: 2, state: light}}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-022 Ifrit: once light, she deals 70 + 30"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-022, energy: [2 FAN2-049], state: light}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 2]
expect:
  p1: {main: {energy: 1}}
  p2: {main: {damage: 100}}
---
format: 1
game: musume
title: "FAN2-023 G Rex: Big Appetite deals 10 + 20 for each energy, counting five at most"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-023, energy: [7 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 110}}
---
format: 1
game: musume
title: "FAN2-023 G Rex: Second Helping trades a unit for an energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], hand: [FAN2-025], main: {unit: FAN2-023, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021}}
moves: [p1 activate main 1, p1 choose FAN2-025]
expect:
  p1: {main: {energy: 2}, discard: [FAN2-025]}
---
format: 1
game: musume
title: "FAN2-024 Invit: Bag Check makes a player with three cards discard one"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-024, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], hand: [3 FAN2-063], main: {unit: FAN2-021}}
moves: [p1 skill 1, p2 choose FAN2-063]
expect:
  p2: {main: {damage: 40}, discard: [FAN2-063]}
---
format: 1
game: musume
title: "FAN2-024 Invit: Detention stops a retreat"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-024, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [3 FAN2-049]}, reserve: [{unit: FAN2-025}]}
moves: [p1 skill 2, p2 retreat r1]
expect:
  p2: {main: {damage: 60}}
  refused: {rule: M9}
---
format: 1
game: musume
title: "FAN2-024 Invit: she takes 40 - 20 from a ranged skill"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-024}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-014, energy: [FAN2-049]}}
moves: [p1 end, p2 skill 1]
expect:
  p1: {main: {damage: 20}}
