format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Twenty beats thirty, ja: 30より20}
position:
  turn: 15
  first: p1
  p1:
    deck: [SMOKE, 12 PONCHO]
    hand: [PIT-STOP]
    main: {unit: WARRIOR, damage: 30, energy: [2 DEQOO]}
    reserve:
      - {unit: DEQOO, state: wrecked}
      - {unit: HUNTER, state: wrecked}
  p2:
    deck: [PONCHO, JACKET, TAPE]
    bottom: 3
    main: {unit: EMPEROR, energy: [3 DEQOO]}
    reserve:
      - {unit: NAZU, state: wrecked}
puzzle:
  goal: survive
  difficulty: easy
  obvious: [use PIT-STOP]
  rule: M11
  nudge:
    en: You may use only one of your two strategies. Work out what The Emperor's Royal Smash would do after each.
    ja: 戦略は、2枚のうち1枚しか使えないよ。ジ・エンペラーのロイヤルスマッシュにたえられるのはどちらか、計算してみよう。
  explanation:
    en: >-
      Royal Smash deals 50 x2, which is all of a healed Warrior's 100 HP. Smoke Bomb weakens the skill itself, so its
      20 comes off before the doubling: (50 - 20) x2 = 60, and she has 70.
    ja: ロイヤルスマッシュは50の2倍。HPを100に回復しても、たえられないね。けむり玉はスキルそのものを弱くするので、2倍の前に20を引くよ。（50－20）×2＝60で、HP70なら生き残れるんだ。
  ruling:
    en: Changes to the skill's own damage come before the doubling, and the target's guards come off after it.
    ja: スキルそのもののダメージを変える効果は、2倍の前に計算するよ。受ける側のガードは、2倍のあとに引くんだ。
