format: 1
game: musume
title: {en: The last unit, ja: 最後の1体}
sets: [cards.yaml]
position:
  turn: 15
  p1:
    main: {unit: GUNNER, damage: 70, energy: [BANDAGE]}
    reserve:
      - {unit: FENCER, state: wrecked}
      - {unit: SCOUT, state: wrecked}
      - {unit: JESTER, state: wrecked}
      - {unit: TROOPER, state: wrecked}
    hand: [LANCER, CHEER]
    deck: [22 BANDAGE]
  p2:
    main: {unit: CRUSHER, damage: 40, energy: [2 CHEER]}
    reserve: [{unit: BARONESS, state: wrecked}, {unit: TROOPER, state: wrecked}]
    deck: [22 BANDAGE]
lesson:
  about:
    en: When you are down to your last unit, every point of damage counts. Read the sum on a skill's line.
    ja: 最後の1体になったら、少しのダメージも大切。スキルの行の計算をよく見よう。
  opponent: [skill]
  steps:
    - say:
        en: >-
          A wrecked unit lies face down, and her uniforms are discarded. So is her energy, and she keeps her place.
          That makes five units a game at most, so there's no room for Lancer.
        ja: 大破したユニットは裏向きになり、制服は捨てるよ。エネルギーも捨てて、控えの場所はふさいだまま。だから出せるのは全部で5体。手札のランサーは、もう出せないんだ。
      ruling: M13
      show: p1.reserve
      rule: M13
    - say:
        en: >-
          It's all up to Gunner. Crusher has 80 HP left: win this turn.
        ja: たのみはガンナーだけ。クラッシャーのHPは残り80。このターンで勝とう。
      show: main
      goal: {winner: p1}
      solution: [use CHEER, skill 1]
      mistakes:
        - without: use CHEER
          say:
            en: >-
              Big Shot alone deals 60. Big Cheer's 10 looks too small to close the gap, but use it and read the sum on
              the skill's line.
            ja: ビッグショットだけでは60ダメージ。エールの+10では足りなそうに見えるけど、使ってからスキルの行の計算を見てみよう。
          show: p2.main
      then:
        - say:
            en: >-
              (30 + 10) x2 is 80! Add the bonuses first, then double, and then take off any reductions. So with the
              advantage, a bonus is worth twice as much.
            ja: （30+10）×2で80！ 先にボーナスを足して、2倍にして、最後に減らす効果を引く。有利なときは、ボーナスも2倍になるんだ。
          ruling: M11
          show: p2.main
          rule: M11
