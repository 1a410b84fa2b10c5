format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Straight into battle, ja: 出てすぐ本番}
position:
  turn: 15
  first: p1
  p1:
    deck: [ACHILLES, 12 PONCHO]
    hand: [TAG, BATON, DEQOO]
    main: {unit: BULDO, damage: 90, energy: [2 DEQOO], state: medium}
    reserve:
      - {unit: HUNTER, state: wrecked}
  p2:
    deck: [14 PONCHO]
    main: {unit: EMPEROR, damage: 20, energy: [3 DEQOO]}
    reserve:
      - {unit: NAZU, state: wrecked}
      - {unit: JOKER, state: wrecked}
puzzle:
  goal: win
  difficulty: medium
  obvious: [charge DEQOO main]
  rule: M5
  nudge:
    en: A unit can fight in the turn in which she arrives, if she can find the energy.
    ja: ユニットは、出たターンから戦えるよ。エネルギーは、どう集めようか？
  explanation:
    en: >-
      Deploy Achilles, and bring her forward with Tag In, which works even from the medium state. Baton Pass hands
      her Buldo's 2 energy, your charge makes 3, and Shield Rush deals 50 x2.
    ja: アキレスを出して、選手交代で前へ。これなら中破でも交代できるよ。バトンパスでブルドのエネルギーを2枚移して、チャージで3枚。シールドラッシュが50の2倍で決まるね。
