format: 1
game: lbx
title: {en: Choosing how to pay, ja: コストの選び方}
sets: [cards.yaml]
position:
  turn: 4
  first: p2
  p1: {hand: [NINJA, LANCER-2], chance: [GUARDIAN, RONIN], deck: [2 TURBO, 19 MOTOR]}
  p2: {hand: [WOLF, DOZER-KAI], level: [SCOUT, DOZER], deck: [2 FLARE, 17 DOZER]}
lesson:
  about:
    en: A cost symbol takes a card of its attribute, and "any" takes any card. Pay with what you won't need next.
    ja: コストは、マークと同じ属性のカードではらう。「任意」ならどれでもいい。次に使うカードは残しておこう。
  opponent: [play WOLF, play DOZER-KAI]
  passes: [action, support]
  steps:
    - say:
        en: >-
          Each symbol in a cost needs a chance gauge card of that attribute, but "any" takes any card. Ninja's Tornado
          costs one of any. Lancer's Tri-Stab costs one Pierce.
        ja: コストのマークは、同じ属性のチャンスゲージのカードではらうよ。「任意」ならどの属性でもいい。ニンジャのたつまきは任意が1枚、ランサーのトリプルヒットは貫が1枚。
      show: p1.chance
      rule: L8
    - say:
        en: >-
          Win two battles running: the first with Ninja's function, and the second with Lancer's.
        ja: 2連勝しよう。1回目はニンジャの、2回目はランサーの必殺ファンクションを使うよ。
      show: p1.chance
      turns: 2
      goal: {turn: 6, first: p1}
      solution: [play NINJA, function RONIN, play LANCER-2, function]
      cues:
        - at: function
          say:
            en: >-
              Cards marked ✓ will be spent. To change them, press ↑, then Enter on a card. Then f uses the function.
              Only Pierce pays for Tri-Stab!
            ja: ✓ のカードではらうよ。変えるなら、↑で動いてEnter。決めたら f で使おう。トリプルヒットは、貫でしかはらえないよ。
          show: p1.chance
          rule: L8
      mistakes:
        - move: function GUARDIAN
          outcome: {turn: 5, p1: {chance: [RONIN, NINJA]}}
          at_once: true
          say:
            en: >-
              You won, but spent your only Pierce card, so nothing is left to pay for Tri-Stab. This time press Enter
              on Guardian to keep it, and on Ronin to pay with that.
            ja: 勝ったけど、1枚だけの貫を使ったので、次のトリプルヒットをはらえないよ。今度は、Enterでガーディアンの ✓ を外して、ローニンに ✓ をつけよう。
          show: p1.chance
          rule: L8
        - outcome: {turn: 5, p1: {level: [LANCER-2]}}
          at_once: true
          say:
            en: Even Tri-Stab's 5000 can't match Wolf's 6000. Start with Ninja, whose Tornado has 6500.
            ja: トリプルヒットの5000でも、ウルフの6000には届かない。まずはニンジャ。たつまきなら6500だよ。
          show: battle
        - outcome: {turn: 5, first: p2}
          at_once: true
          say:
            en: >-
              Wolf won that one. Only Tornado's 6500 beats it: play Ninja, and use its function.
            ja: ウルフに負けてしまった。勝てるのは、たつまきの6500だけ。ニンジャを出して、必殺ファンクションを使おう。
          show: battle
        - move: function RONIN
          say:
            en: >-
              You kept the right card, but the second battle needs it spent: play Lancer, and use Tri-Stab.
            ja: 残すカードは合っていたよ。2回目のバトルでは、ランサーを出して、トリプルヒットを使おう。
          show: battle
      then:
        - say:
            en: >-
              You kept the Pierce card for the cost that needed it. The table suggests a payment, but the choice is
              always yours.
            ja: 貫のカードを、必要なときまで残せたね。はらうカードは最初から選んであるけれど、いつでも自分で選び直せるよ。
          show: p1.chance
