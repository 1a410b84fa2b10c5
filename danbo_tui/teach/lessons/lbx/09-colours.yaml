format: 1
game: lbx
title: {en: Blue and red, ja: 青と赤}
sets: [cards.yaml]
position:
  turn: 3
  first: p2
  p1: {hand: [TEAM, SCOUT, FLARE], deck: [GRIT, 21 MOTOR]}
  p2: {hand: [DOZER-KAI], deck: [2 FLARE, 20 DOZER]}
lesson:
  about:
    en: >-
      Every card is blue or red, and some cards help only one colour. Read your support cards before you choose an
      LBX.
    ja: カードには青と赤があって、片方の色だけを助けるカードもあるよ。LBXを選ぶ前に、サポートカードを読もう。
  opponent: [play DOZER-KAI]
  passes: [function, action]
  steps:
    - say:
        en: >-
          Every card is blue or red: Dozer Kai's bottom edge says red. Colour matters only when a card's text names
          it, so a deck may mix the two.
        ja: カードには青と赤があるよ。ドーザー改の右下には「赤」とあるね。色が関係するのは、カードにそう書いてあるときだけ。デッキに両方入れてもいいんだ。
      ruling: L14
      show: p2.battle
      rule: L14
    - say:
        en: Read Red Flare by moving onto it. Then pick the LBX that will beat AP 4000 with its help.
        ja: レッドフレアにカーソルを合わせて読んでみよう。それを使ってAP4000に勝てるLBXは、どれかな？
      show: p2.battle
      goal: {p1: {chance: 1}}
      solution: [play SCOUT, support FLARE]
      cues:
        - at: support
          say:
            en: Now use Red Flare, and see what it makes of your LBX's colour.
            ja: レッドフレアを使おう。LBXの色で、効果はどうなるかな？
          show: p1.battle
          rule: L14
      mistakes:
        - without: play
          say:
            en: Red Flare helps an LBX in battle, and you had none. Play a red one first.
            ja: レッドフレアは、バトルに出ているLBXを助けるカード。まず赤のLBXを出そう。
          show: p1.battle
        - move: play TEAM
          say:
            en: Spear & Star has more AP, but it is blue, and Red Flare helps only a red LBX. Scout is red.
            ja: 「ヤリと星」はAPが高いけど、色は青。レッドフレアが効くのは赤のLBXだけだよ。スカウトは赤だね。
          show: p1.battle
          rule: L14
        - move: play SCOUT
          say:
            en: Scout was right, but it needs Red Flare to get past 4000. Use the card in the support step.
            ja: スカウトで合っているよ。でも、4000をこえるにはレッドフレアが必要。サポートステップで使おう。
          show: battle
      then:
        - say:
            en: >-
              Scout is red, so it got +2000. The weaker LBX was the better one: read your support cards before you
              choose.
            ja: スカウトは赤なので、AP+2000。APが低いほうが正解だったね。LBXを選ぶ前に、サポートカードを読んでおこう。
          show: p1.battle
