format: 1
game: lbx
title: {en: Blue and red, ja: 青と赤}
sets: [cards.yaml]
position:
  turn: 3
  first: p2
  p1: {hand: [TEAM, HUNTER, ALERT], deck: [NEVER, 21 BATTERY]}
  p2: {hand: [BULDO-KAI], deck: [2 ALERT, 20 BULDO]}
lesson:
  about:
    en: >-
      Every card is blue or red. Our ruling: colour matters only when a card's text names it.
    ja: カードには青と赤がある。独自ルール：色が関係するのは、カードにそう書いてあるときだけ。
  opponent: [play BULDO-KAI]
  passes: [function, action]
  steps:
    - say:
        en: >-
          Every card is blue or red: Buldo Kai's bottom edge says red. Our ruling: colour matters only when a card's
          text names it, so a deck may mix the two.
        ja: カードには青と赤があるよ。ブルド改の右下には「赤」とあるね。独自ルール：色が関係するのは、カードにそう書いてあるときだけ。デッキに両方まぜてもいいんだ。
      show: p2.battle
      rule: L14
    - say:
        en: Read Red Alert by moving onto it. Then pick the LBX that will beat AP 4000 with its help.
        ja: レッドアラートにカーソルを合わせて読んでみよう。それを使ってAP4000に勝てるLBXは、どれかな？
      show: p2.battle
      goal: {p1: {chance: 1}}
      solution: [play HUNTER, support ALERT]
      cues:
        - at: support
          say:
            en: Now use Red Alert, and see what it makes of your LBX's colour.
            ja: レッドアラートを使おう。LBXの色で、効果はどうなるかな？
          show: p1.battle
          rule: L14
      mistakes:
        - without: play
          say:
            en: Red Alert helps an LBX in battle, and you had none. Play a red one first.
            ja: レッドアラートは、バトルに出ているLBXを助けるカード。まず赤のLBXを出そう。
          show: p1.battle
        - move: play TEAM
          say:
            en: Lance & Kunai has more AP, but it is blue, and Red Alert helps only a red LBX. Hunter is red.
            ja: 「ヤリとクナイ」はAPが高いけど、色は青。レッドアラートが効くのは赤のLBXだけだよ。ハンターは赤だね。
          show: p1.battle
          rule: L14
        - move: play HUNTER
          say:
            en: Hunter was right, but it needs Red Alert to get past 4000. Use the card in the support step.
            ja: ハンターで合っているよ。でも、4000をこえるにはレッドアラートが必要。サポートステップで使おう。
          show: battle
      then:
        - say:
            en: >-
              Hunter is red, so it got +2000. The weaker LBX was the better one: read your support cards before you
              choose.
            ja: ハンターは赤なので、AP+2000。APが低いほうが正解だったね。LBXを選ぶ前に、サポートカードを読んでおこう。
          show: p1.battle
