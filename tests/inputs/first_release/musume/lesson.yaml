format: 1
game: musume
title: {en: Light and medium, ja: 小破と中破}
sets: [cards.yaml]
position:
  turn: 7
  p1: {main: {unit: HUNTER, damage: 20, energy: [CRY]}, hand: [BANANA], deck: [36 TAPE]}
  p2: {main: {unit: ACHILLES, energy: [2 CRY], uniforms: [CAPE]}, deck: [36 CRY]}
lesson:
  about:
    en: >-
      A unit in the medium state can't use EX skills or retreat. Our ruling: effects cause the states, and light twice
      makes medium.
    ja: 中破したユニットは、EXスキルも退却もできない。独自ルール：状態は効果で変わり、小破2回で中破になる。
  opponent: [skill 3, skill 2]
  steps:
    - say:
        en: >-
          Besides losing HP, a unit can be knocked into a state. In the light state her card lies sideways. In the
          medium state it is upside down, and she can't use an EX skill or retreat. Her bottom edge shows her state.
        ja: ユニットには「状態」があって、わくの左下に出ているよ。少しこわれると小破で、カードは横向き。もっとこわれると中破で、さかさまだ。中破すると、EXスキルも退却もできないんだ。
      show: p2.main
      rule: M12
    - say:
        en: >-
          Our ruling: only card effects cause or mend these states, never lost HP. Light does nothing by itself, but
          light twice makes medium.
        ja: 独自ルール：状態が変わるのは、カードの効果だけ。HPがへっても変わらないよ。小破だけなら何も起きないけど、もう一度小破すると中破になるんだ。
      show: p2.main
      rule: M12
    - say:
        en: Rival's EX skill would wreck Hunter. Stop it! Banana Peel and Hunter's skill each inflict the light state.
        ja: 相手のEXスキルを受けたら、ハンターはたおれてしまう。バナナの皮とねらいうちで2回小破させて、止めよう！
      show: main
      goal: {turn: 9, step: main}
      solution: [use BANANA, skill 1]
      mistakes:
        - without: use BANANA
          say:
            en: >-
              Achilles wasn't medium, so Lightning Lance got through. Banana Peel makes her light, and so does Aimed
              Shot: use both, the skill last.
            ja: アキレスが中破していないので、ライトニングランスを受けてしまった。バナナの皮とねらいうちは、どちらも小破させるよ。両方使おう。
          show: p2.main
          rule: M12
        - without: skill
          say:
            en: One light state stops nothing. Follow Banana Peel with Aimed Shot, which makes her light again.
            ja: 小破1回では、何も止められないよ。バナナの皮のあとに、ねらいうちでもう一度小破させよう。
          show: p2.main
          rule: M12
      then:
        - say:
            en: >-
              Achilles is medium, so her card is upside down, and she had to settle for Shield Rush. When it happens
              to you, a card such as Sticky Tape mends it.
            ja: アキレスは中破でさかさまになり、シールドラッシュしか使えなかったね。自分が中破したときは、ガムテープのようなカードで直そう。
          show: p2.main
