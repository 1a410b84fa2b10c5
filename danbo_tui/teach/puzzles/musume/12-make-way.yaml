format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Make way, ja: あとはまかせた}
position:
  turn: 15
  first: p1
  p1:
    deck: [IRON-WILL, 12 WOOL-PONCHO]
    hand: [POWER-SURGE, FIRST-AID]
    main: {unit: BISON, damage: 120, energy: [DRONE], state: medium}
    reserve:
      - {unit: VALKYRIE, damage: 50, energy: [DRONE]}
      - {unit: WIZARD, state: wrecked}
  p2:
    deck: [14 WOOL-PONCHO]
    main: {unit: MONARCH, damage: 20, energy: [3 DRONE]}
    reserve:
      - {unit: OGRE, state: wrecked}
puzzle:
  goal: win
  difficulty: hard
  obvious: [use FIRST-AID]
  rule: M13
  nudge:
    en: Retreating is not the only way for Bison to leave the main field.
    ja: バイソンが主戦場をはなれる方法は、退却だけではないよ。
  explanation:
    en: >-
      Power Surge wrecks your own Bison, and Valkyrie comes forward for free. That keeps your one strategy for Iron
      Will, which now counts two wrecks: (30 + 20) x2 = 100.
    ja: パワーサージで自分のバイソンを大破させれば、ワルキューレがすぐ前に出るよ。1枚だけ使える戦略は「鉄の意志」にしよう。大破が2体になったので、（30+20）×2=100だね。
  ruling:
    en: Wrecks are checked after each card, so your turn goes on.
    ja: 大破はカードを使うたびに確かめて、そのままターンが続くよ。
