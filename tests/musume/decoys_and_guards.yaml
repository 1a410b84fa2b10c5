format: 1
game: musume
title: "a decoy leaves no wreck, in front"
sets: [cards.yaml, ../inputs/printed/musume-more.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: MORE-02}}
  p2: {deck: [10 PLAN], main: {unit: MORE-01, energy: [HEAL]}, reserve: [{unit: BLADE}]}
moves: [p1 skill 1]
expect: {p2: {main: {unit: BLADE}, reserve: [], discard: [HEAL, MORE-01]}}
---
format: 1
game: musume
title: "a last unit that leaves no wreck still loses the game"
sets: [cards.yaml, ../inputs/printed/musume-more.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: MORE-02}}
  p2: {deck: [10 PLAN], main: {unit: MORE-01}}
moves: [p1 skill 1]
expect: {winner: p1}
---
format: 1
game: musume
title: "a unit discards itself"
sets: [cards.yaml, ../inputs/printed/musume-more.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: MORE-01, energy: [HEAL]}, reserve: [{unit: BLADE}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 activate main 1]
expect: {p1: {main: {unit: BLADE}, reserve: [], discard: [HEAL, MORE-01]}}
---
format: 1
game: musume
title: "a unit that can't retreat"
sets: [cards.yaml, ../inputs/printed/musume-more.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: MORE-01}, reserve: [{unit: BLADE}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 charge PLAN r1]
expect: {legal: [p1 activate main 1, p1 use PLAN, p1 end]}
---
format: 1
game: musume
title: "a decoy in the deck is a tactic"
sets: [cards.yaml, ../inputs/printed/musume-more.yaml]
position:
  turn: 3
  p1: {deck: [10 MORE-01], hand: [MORE-03], main: {unit: BLADE}}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 use MORE-03, p1 choose MORE-01]
expect: {p1: {hand: [MORE-01, MORE-01]}}
---
format: 1
game: musume
title: "a bonus for the next turn counts in that turn alone"
sets: [cards.yaml, ../inputs/printed/musume-more.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: MORE-04}}
  p2: {deck: [10 PLAN], main: {unit: MORE-02}}
moves: [p1 skill 1, p2 end, p1 skill 1, p2 end, p1 end, p2 end, p1 skill 1]
expect: {p2: {main: {damage: 50}}}
---
format: 1
game: musume
title: "a bonus for the next turn stays with its unit"
sets: [cards.yaml, ../inputs/printed/musume-more.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: MORE-04}, reserve: [{unit: MORE-04}]}
  p2: {deck: [10 PLAN], main: {unit: MORE-04}}
moves: [p1 skill 1, p2 end, p1 retreat r1, p1 skill 1]
expect: {p2: {main: {damage: 20}}}
---
format: 1
game: musume
title: "a standing guard lets a small hit through, and stops one that a bonus has made large"
sets: [cards.yaml, ../inputs/printed/musume-more.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: MORE-04}}
  p2: {deck: [10 PLAN], main: {unit: MORE-05}}
moves: [p1 skill 1, p2 end, p1 skill 1]
expect: {p2: {main: {damage: 10}}}
---
format: 1
game: musume
title: "a guard for a turn stops a small hit"
sets: [cards.yaml, ../inputs/printed/musume-more.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: MORE-05}}
  p2: {deck: [10 PLAN], main: {unit: MORE-04}}
moves: [p1 skill 1, p2 skill 1]
expect: {p1: {main: {damage: 0}}}
---
format: 1
game: musume
title: "a guard from the turn before lets a large hit through"
sets: [cards.yaml, ../inputs/printed/musume-more.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: MORE-02}}
  p2: {deck: [10 PLAN], main: {unit: MORE-04, lasting: [{do: block, until: 3, hit: {max: 20}}]}}
moves: [p1 skill 1]
expect: {p2: {main: {damage: 30}}}
---
format: 1
game: musume
title: "a retreat for nothing"
sets: [cards.yaml, ../inputs/printed/musume-more.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], main: {unit: MORE-02, uniforms: [MORE-06], energy: [HEAL]}, reserve: [{unit: BLADE}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 retreat r1]
expect: {p1: {reserve: [{unit: MORE-02, energy: [HEAL]}]}}
---
format: 1
game: musume
title: "both players use the ability of a command in play"
sets: [cards.yaml, ../inputs/printed/musume-more.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], hand: [MORE-07], main: {unit: MORE-04, damage: 30}}
  p2: {deck: [10 PLAN], main: {unit: MORE-04, damage: 30}}
moves: [p1 use MORE-07, p1 activate main 1, p1 end, p2 activate main 1]
expect: {p1: {in_play: MORE-07, main: {damage: 20}}, p2: {main: {damage: 20}}}
---
format: 1
game: musume
title: "a retreat gives no second use of it"
sets: [cards.yaml, ../inputs/printed/musume-more.yaml]
position:
  turn: 3
  p1: {deck: [10 PLAN], in_play: MORE-07, main: {unit: MORE-04, damage: 30}, reserve: [{unit: MORE-04, damage: 30}]}
  p2: {deck: [10 PLAN], main: {unit: BLADE}}
moves: [p1 charge PLAN main, p1 activate main 1, p1 retreat r1]
expect: {legal: [p1 use PLAN, p1 skill 1, p1 end]}
