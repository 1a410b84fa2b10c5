format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Straight into battle, ja: 出てすぐ本番}
position:
  turn: 15
  first: p1
  p1:
    deck: [VALKYRIE, 12 WOOL-PONCHO]
    hand: [HIGH-FIVE, RELAY, DRONE]
    main: {unit: BISON, damage: 90, energy: [2 DRONE], state: medium}
    reserve:
      - {unit: FALCON, state: wrecked}
  p2:
    deck: [14 WOOL-PONCHO]
    main: {unit: MONARCH, damage: 20, energy: [3 DRONE]}
    reserve:
      - {unit: MERMAID, state: wrecked}
      - {unit: WIZARD, state: wrecked}
puzzle:
  goal: win
  difficulty: medium
  obvious: [charge DRONE main]
  rule: M5
  nudge:
    en: A unit can fight in the turn in which she arrives, if she can find the energy.
    ja: ユニットは、出たターンから戦えるよ。エネルギーは、どう集めようか？
  explanation:
    en: >-
      Deploy Valkyrie, and bring her forward with High Five, which works even from the medium state. Relay hands her
      Bison's 2 energy, your charge makes 3, and Shield Ram deals 50 x2.
    ja: ワルキューレを出して、ハイタッチで前へ。これなら中破でも交代できるよ。リレーでバイソンのエネルギーを2枚移して、チャージで3枚。シールドタックルが50の2倍で決まるね。
