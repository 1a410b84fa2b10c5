format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Running hot, ja: 直すのはあとで}
position:
  turn: 15
  first: p1
  p1:
    deck: [REBOOT, 12 WOOL-PONCHO]
    hand: [2 POWER-SURGE, DRONE]
    main: {unit: VALKYRIE, damage: 60, state: light, uniforms: [SILVER-CAPE]}
    reserve:
      - {unit: KNIGHT, state: wrecked}
  p2:
    deck: [14 WOOL-PONCHO]
    main: {unit: BISON, energy: [3 DRONE]}
    reserve:
      - {unit: OGRE, state: wrecked}
puzzle:
  goal: win
  difficulty: medium
  obvious: [use REBOOT]
  rule: M12
  nudge:
    en: You can mend Valkyrie only once, and she is about to get worse.
    ja: ワルキューレを直せるのは1回だけ。しかも、このあと状態はもっと悪くなるよ。
  explanation:
    en: >-
      Silver Lance needs your charge and both Power Surges. Mend Valkyrie first, and they leave her medium, with no EX
      skill. Let her become medium first, and Reboot mends it all the same.
    ja: シルバーランスには、チャージとパワーサージ2枚が必要だね。先に直すと、最後に中破してEXスキルが使えないよ。中破してから再起動を使えば、まとめて直せるんだ。
  ruling:
    en: The light state on a unit that is already light makes it medium.
    ja: 小破のユニットがもう一度小破すると、中破になるよ。
