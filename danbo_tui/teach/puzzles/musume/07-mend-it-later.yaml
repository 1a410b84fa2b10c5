format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Running hot, ja: 直すのはあとで}
position:
  turn: 15
  first: p1
  p1:
    deck: [V-MODE, 12 PONCHO]
    hand: [2 OVERCHARGE, DEQOO]
    main: {unit: ACHILLES, damage: 60, state: light, uniforms: [CAPE]}
    reserve:
      - {unit: WARRIOR, state: wrecked}
  p2:
    deck: [14 PONCHO]
    main: {unit: BULDO, energy: [3 DEQOO]}
    reserve:
      - {unit: HAKAI-O, state: wrecked}
puzzle:
  goal: win
  difficulty: medium
  obvious: [use V-MODE]
  rule: M12
  nudge:
    en: You can mend Achilles only once, and she is about to get worse.
    ja: アキレスを直せるのは1回だけ。そして、これからもっとキズつくよ。
  explanation:
    en: >-
      Lightning Lance needs your charge and both Overcharges. Mend Achilles first, and they leave her medium, with
      no EX skill. Let her become medium first, and V Mode mends it all the same.
    ja: ライトニングランスには、チャージとオーバーチャージ2枚が必要だね。先に直すと、最後に中破してEXスキルが使えないよ。中破してからVモードを使えば、まとめて直せるんだ。
  ruling:
    en: The light state on a unit that is already light makes it medium.
    ja: 小破のユニットがもう一度小破すると、中破になるよ。
