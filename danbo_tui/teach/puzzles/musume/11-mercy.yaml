format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: A little mercy, ja: たおさない作戦}
position:
  turn: 15
  first: p1
  p1:
    deck: [DECOY, 12 PONCHO]
    hand: [PIT-STOP]
    main: {unit: WARRIOR, damage: 40, energy: [2 DEQOO]}
    reserve:
      - {unit: NAZU, state: wrecked}
      - {unit: HUNTER, state: wrecked}
  p2:
    deck: [PONCHO, TAPE, CRY]
    bottom: 3
    main: {unit: EMPEROR, energy: [3 DEQOO]}
    reserve:
      - {unit: BULDO, damage: 20, energy: [DEQOO]}
      - {unit: TITAN, damage: 140, energy: [DEQOO]}
puzzle:
  goal: survive
  difficulty: hard
  obvious: [use DECOY, choose r2, skill 2]
  rule: M9
  nudge:
    en: Find a unit that can neither hurt you nor get out of the way. Then keep her there.
    ja: 攻撃も退却もできない相手のユニットを探そう。そのユニットに、前にいてもらえないかな？
  explanation:
    en: >-
      Buldo would charge and retreat, but Titan is short of energy for anything. Bring her forward with Decoy, and
      end the turn. Wrecking her would only call The Emperor back.
    ja: ブルドはチャージすれば退却できるね。タイタンなら、エネルギーが足りなくて何もできないよ。おとり作戦で前に出したら、そのままターン終了。たおすと、ジ・エンペラーがもどってきてしまうんだ。
