format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Twenty beats thirty, ja: 30より20}
position:
  turn: 15
  first: p1
  p1:
    deck: [DAZZLE, 12 WOOL-PONCHO]
    hand: [FIRST-AID]
    main: {unit: KNIGHT, damage: 30, energy: [2 DRONE]}
    reserve:
      - {unit: DRONE, state: wrecked}
      - {unit: FALCON, state: wrecked}
  p2:
    deck: [WOOL-PONCHO, SNEAKERS, DUCT-TAPE]
    bottom: 3
    main: {unit: MONARCH, energy: [3 DRONE]}
    reserve:
      - {unit: MERMAID, state: wrecked}
puzzle:
  goal: survive
  difficulty: easy
  obvious: [use FIRST-AID]
  rule: M11
  nudge:
    en: You may use only one of your two strategies. Work out what Monarch's Crown Smash would do after each.
    ja: 戦略は、2枚のうち1枚しか使えないよ。モナークのクラウンスマッシュにたえられるのはどちらか、計算してみよう。
  explanation:
    en: >-
      Crown Smash deals 50 x2, which is all of a healed Knight's 100 HP. Dazzle weakens the skill itself, so its 20
      comes off before the doubling: (50 - 20) x2 = 60, and she has 70.
    ja: クラウンスマッシュは50の2倍。HPを100に回復しても、たえられないね。目くらましはスキルそのものを弱くするので、2倍の前に20を引くよ。（50-20）×2=60で、HP70なら生き残れるんだ。
  ruling:
    en: Changes to the skill's own damage come before the doubling, and the target's reductions after it.
    ja: スキルのダメージを変える効果は2倍の前に、受けるダメージを減らす効果は2倍のあとに計算するよ。
