format: 1
game: musume
title: {en: Light and medium, ja: 小破（しょうは）と中破（ちゅうは）}
sets: [cards.yaml]
position:
  turn: 7
  p1: {main: {unit: SCOUT, damage: 20, energy: [CHEER]}, hand: [MARBLE], deck: [36 BANDAGE]}
  p2: {main: {unit: LANCER, energy: [2 CHEER], uniforms: [CAPE]}, deck: [36 CHEER]}
lesson:
  about:
    en: A unit in the medium state can't use EX skills or retreat. Use that to stop your opponent's best attack.
    ja: 中破したユニットは、EXスキルも退却もできないよ。相手を中破させて、大技を止めよう。
  opponent: [skill 3, skill 2]
  steps:
    - say:
        en: >-
          Besides losing HP, a unit can be knocked into a state. In the light state her card lies sideways. In the
          medium state it is upside down, and she can't use an EX skill or retreat. Her bottom edge shows her state.
        ja: ユニットには「状態」があって、わくの左下に出ているよ。少しこわれると小破で、カードは横向き。もっとこわれると中破で、さかさまになるよ。中破すると、EXスキルも退却もできないんだ。
      show: p2.main
      rule: M12
    - say:
        en: >-
          Only card effects cause or mend these states, never lost HP. Light does nothing by itself, but light twice
          makes medium.
        ja: 状態が変わるのは、カードの効果だけ。HPが減っても変わらないよ。小破だけなら何も起きないけど、もう一度小破すると中破になるんだ。
      ruling: M12
      show: p2.main
      rule: M12
    - say:
        en: Rival's EX skill would wreck Scout. Stop it! Loose Marble and Scout's skill each inflict the light state.
        ja: 相手のEXスキルを受けたら、スカウトはたおれてしまう。ビー玉とねらいうちで2回小破させて、止めよう！
      show: main
      goal: {turn: 9, step: main}
      solution: [use MARBLE, skill 1]
      mistakes:
        - without: use MARBLE
          say:
            en: >-
              Lancer wasn't medium, so Meteor Thrust got through. Loose Marble makes her light, and so does Aimed
              Shot: use both, the skill last.
            ja: ランサーが中破していないので、メテオスラストを受けてしまった。ビー玉とねらいうちは、どちらも小破させるよ。両方使おう。
          show: p2.main
          rule: M12
        - without: skill
          say:
            en: One light state stops nothing. Follow Loose Marble with Aimed Shot, which makes her light again.
            ja: 小破1回では、何も止められないよ。ビー玉のあとに、ねらいうちでもう一度小破させよう。
          show: p2.main
          rule: M12
      then:
        - say:
            en: >-
              Lancer is medium, so her card is upside down, and she had to settle for Shield Bash. When it happens to
              you, a card such as Bandage mends it.
            ja: ランサーは中破でさかさまになり、シールドバッシュしか使えなかったね。自分が中破したときは、ばんそうこうのようなカードで直そう。
          show: p2.main
