# Also on the table: FAN2-008 Zeus, FAN2-025 Warrior, FAN2-032 Judge, FAN2-042 School Blazer, FAN2-049 Briefing,
# FAN2-063 Battle Cry, FAN2-064 Tag In, FAN2-071 Parry.
# In a judgement p2 turns up slash, so p1 wins with FAN2-063 (impact) and loses with FAN2-064 (pierce).
format: 1
game: musume
title: "FAN2-013 The Emperor: Hammer Tap makes a light unit medium"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-013, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-008, state: light}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 30, state: medium}}
---
format: 1
game: musume
title: "FAN2-013 The Emperor: Royal Smash deals 40 + 20 to a light unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-013, energy: [3 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-008, state: light}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-014 Buldo: Bulldoze leaves the target light"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-014, energy: [3 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 50, state: light}}
---
format: 1
game: musume
title: "FAN2-015 Buster: Hyper Energy Shot uses up an energy"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-015, energy: [3 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-008}}
moves: [p1 skill 2]
expect:
  p1: {main: {energy: 2}, discard: 1}
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-016 Fairy: Stardust heals a unit of her choice"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-016, energy: [FAN2-049]}, reserve: [{unit: FAN2-025, damage: 30}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-008}}
moves: [p1 skill 1, p1 choose r1]
expect:
  p1: {reserve: [{damage: 10}]}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-017 Kabuto: in two uniforms she takes 30 - 10"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-017, uniforms: [FAN2-042, FAN2-042]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032, energy: [FAN2-049]}}
moves: [p1 end, p2 skill 1]
expect:
  p1: {main: {damage: 20}}
---
format: 1
game: musume
title: "FAN2-018 Nightmare: Lullaby takes 20 off the next hit on a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-018, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-008, energy: [FAN2-049]}}
moves: [p1 skill 1, p2 skill 1]
expect:
  p1: {main: {damage: 20}}
  p2: {main: {damage: 20}}
---
format: 1
game: musume
title: "FAN2-018 Nightmare: Bad Dream deals 30 + 20 and the medium state on a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-018, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-008}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 50, state: medium}}
---
format: 1
game: musume
title: "FAN2-019 Mad Dog: Wild Pounce deals 30 + 30 on a won judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-063], main: {unit: FAN2-019, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 1]
expect:
  p1: {main: {damage: 0}}
  p2: {main: {damage: 60}}
---
format: 1
game: musume
title: "FAN2-019 Mad Dog: Wild Pounce hurts her on a lost judgement"
position:
  turn: 3
  p1: {deck: [FAN2-049, 4 FAN2-064], main: {unit: FAN2-019, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 1]
expect:
  p1: {main: {damage: 10}}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-020 Nazu: Water Jet stops a retreat"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-020, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032, energy: [2 FAN2-049]}, reserve: [{unit: FAN2-025}]}
moves: [p1 skill 1, p2 retreat r1]
expect:
  refused: {rule: M9}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-020 Nazu: Whirlpool washes an energy off a light unit"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-020, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032, energy: [2 FAN2-049], state: light}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 30, energy: 1}}
---
format: 1
game: musume
title: "FAN2-021 Titan: after Shove the opponent picks who comes forward"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [2 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}, reserve: [{unit: FAN2-025}, {unit: FAN2-008}]}
moves: [p1 skill 1, p2 choose r2]
expect:
  p2: {main: {unit: FAN2-008}, reserve: [{unit: FAN2-025}, {unit: FAN2-032, damage: 30}]}
---
format: 1
game: musume
title: "FAN2-021 Titan: Ground Stamp shakes her own reserve"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-021, energy: [4 FAN2-049]}, reserve: [{unit: FAN2-025}, {unit: FAN2-008}]}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 2]
expect:
  p1: {reserve: [{damage: 10}, {damage: 10}]}
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-022 Ifrit: Heat Up deals 30 and leaves her light"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-022, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 1]
expect:
  p1: {main: {state: light}}
  p2: {main: {damage: 30}}
---
format: 1
game: musume
title: "FAN2-022 Ifrit: once light, she deals 50 + 20"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-022, energy: [3 FAN2-049], state: light}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 2]
expect:
  p2: {main: {damage: 70}}
---
format: 1
game: musume
title: "FAN2-023 G Rex: Big Appetite deals 20 + 10 for each energy, counting six at most"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-023, energy: [7 FAN2-049]}}
  p2: {deck: [5 FAN2-049], main: {unit: FAN2-032}}
moves: [p1 skill 1]
expect:
  p2: {main: {damage: 80}}
---
format: 1
game: musume
title: "FAN2-024 Invit: Bag Check makes a player with three cards discard one"
position:
  turn: 3
  p1: {deck: [5 FAN2-049], main: {unit: FAN2-024, energy: [FAN2-049]}}
  p2: {deck: [5 FAN2-049], hand: [2 FAN2-049, FAN2-071], main: {unit: FAN2-032}}
moves: [p1 skill 1, p2 choose FAN2-071]
expect:
  p2: {main: {damage: 40}, discard: [FAN2-071]}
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
