format: 1
game: musume
title: {en: The last unit, ja: 最後の1体}
sets: [cards.yaml]
position:
  turn: 15
  p1:
    main: {unit: BUSTER, damage: 70, energy: [TAPE]}
    reserve:
      - {unit: WARRIOR, state: wrecked}
      - {unit: HUNTER, state: wrecked}
      - {unit: JOKER, state: wrecked}
      - {unit: DEQOO, state: wrecked}
    hand: [ACHILLES, CRY]
    deck: [22 TAPE]
  p2:
    main: {unit: HAKAI-O, damage: 40, energy: [2 CRY]}
    reserve: [{unit: EMPEROR, state: wrecked}, {unit: DEQOO, state: wrecked}]
    deck: [22 TAPE]
lesson:
  about:
    en: >-
      Our ruling: wrecks keep their places, so you field five units at most, and bonuses are added before damage is
      doubled.
    ja: 独自ルール：大破しても場所は空かないので、出せるのは全部で5体。ボーナスは、2倍にする前に足すよ。
  opponent: [skill]
  steps:
    - say:
        en: >-
          A wrecked unit lies face down, and her uniforms are discarded. Our ruling: so is her energy, and she keeps
          her place. That makes five units a game at most, so there's no room for Achilles.
        ja: 大破したユニットはうら向きになり、制服は捨てるよ。独自ルール：エネルギーも捨てて、控えの場所はふさいだまま。だから出せるのは全部で5体。手札のアキレスは、もう出せないんだ。
      show: p1.reserve
      rule: M13
    - say:
        en: >-
          It's all up to Buster. Hakai-O has 80 HP left: win this turn.
        ja: たのみはバスターだけ。ハカイオーのHPは残り80。このターンで勝とう。
      show: main
      goal: {winner: p1}
      solution: [use CRY, skill 1]
      mistakes:
        - without: use CRY
          say:
            en: >-
              Big Shot alone deals 60. Battle Cry's 10 looks too small to close the gap, but use it and read the sum
              on the skill's line.
            ja: ビッグショットだけでは60ダメージ。かけ声の+10では足りなそうに見えるけど、使ってからスキルの行の計算を見てみよう。
          show: p2.main
      then:
        - say:
            en: >-
              (30 + 10) x2 is 80! Our ruling: add the bonuses first, then double, and then take off any reductions. So
              with the advantage, a bonus is worth twice as much.
            ja: （30+10）×2で80！ 独自ルール：先にボーナスを足して、2倍にして、最後にへらす効果を引く。有利なときは、ボーナスも2倍になるんだ。
          show: p2.main
          rule: M11
