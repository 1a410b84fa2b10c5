format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Make way, ja: あとはまかせた}
position:
  turn: 15
  first: p1
  p1:
    deck: [NEVER, 12 PONCHO]
    hand: [OVERCHARGE, PIT-STOP]
    main: {unit: BULDO, damage: 120, energy: [DEQOO], state: medium}
    reserve:
      - {unit: ACHILLES, damage: 50, energy: [DEQOO]}
      - {unit: JOKER, state: wrecked}
  p2:
    deck: [14 PONCHO]
    main: {unit: EMPEROR, damage: 20, energy: [3 DEQOO]}
    reserve:
      - {unit: HAKAI-O, state: wrecked}
puzzle:
  goal: win
  difficulty: hard
  obvious: [use PIT-STOP]
  rule: M13
  nudge:
    en: Retreating is not the only way for Buldo to leave the main field.
    ja: ブルドが主戦場をはなれる方法は、退却だけではないよ。
  explanation:
    en: >-
      Overcharge wrecks your own Buldo, and Achilles comes forward for free. That keeps your one strategy for Never
      Give Up, which now counts two wrecks: (30 + 20) x2 = 100.
    ja: オーバーチャージで自分のブルドを大破させれば、アキレスがすぐ前に出るよ。1枚だけ使える戦略は「あきらめない」にしよう。大破が2体になったので、（30＋20）×2＝100だね。
  ruling:
    en: Wrecks are checked after each card, so your turn goes on.
    ja: 大破はカードを使うたびに確かめて、そのままターンが続くよ。
