format: 1
game: lbx
title: {en: Choosing how to pay, ja: コストの選び方}
sets: [cards.yaml]
position:
  turn: 4
  first: p2
  p1: {hand: [KUNOICHI, TRIDENT], chance: [GLADIATOR, MUSHA], deck: [2 V-MODE, 19 BATTERY]}
  p2: {hand: [FENRIR, BULDO-KAI], level: [HUNTER, BULDO], deck: [2 ALERT, 17 BULDO]}
lesson:
  about:
    en: A cost symbol takes a card of its attribute, and "any" takes any card. Pay with what you won't need next.
    ja: コストは、マークと同じ属性のカードではらう。「任意」ならどれでもいい。次に使うカードは残しておこう。
  opponent: [play FENRIR, play BULDO-KAI]
  passes: [action, support]
  steps:
    - say:
        en: >-
          Each symbol in a cost needs a chance gauge card of that attribute, but "any" takes any card. Kunoichi's
          Whirlwind costs one of any. Achilles's Trident costs one Pierce.
        ja: コストのマークは、同じ属性のチャンスゲージのカードではらうよ。「任意」ならどの属性でもいい。クノイチのつむじ風は任意が1枚、アキレスのトライデントは貫が1枚。
      show: p1.chance
      rule: L8
    - say:
        en: >-
          Win two battles running: the first with Kunoichi's function, and the second with Achilles's.
        ja: 2連勝しよう。1回目はクノイチの、2回目はアキレスの必殺ファンクションを使うよ。
      show: p1.chance
      turns: 2
      goal: {turn: 6, first: p1}
      solution: [play KUNOICHI, function MUSHA, play TRIDENT, function]
      cues:
        - at: function
          say:
            en: >-
              Cards marked ✓ will be spent. To change them, press ↑, then Enter on a card. Then f uses the function.
              Only Pierce pays for Trident!
            ja: ✓ のカードではらうよ。変えるなら、↑で動いてEnter。決めたら f で使おう。トライデントは、貫でしかはらえないよ。
          show: p1.chance
          rule: L8
      mistakes:
        - move: function GLADIATOR
          outcome: {turn: 5, p1: {chance: [MUSHA, KUNOICHI]}}
          at_once: true
          say:
            en: >-
              You won, but spent your only Pierce card, so nothing is left to pay for Trident. This time press Enter
              on Gladiator to keep it, and on Musha to pay with that.
            ja: 勝ったけど、1枚だけの貫を使ったので、次のトライデントをはらえないよ。今度は、Enterでグラディエーターの ✓ を外して、ムシャに ✓ をつけよう。
          show: p1.chance
          rule: L8
        - outcome: {turn: 5, p1: {level: [TRIDENT]}}
          at_once: true
          say:
            en: Even Trident's 5000 can't match Fenrir's 6000. Start with Kunoichi, whose Whirlwind has 6500.
            ja: トライデントの5000でも、フェンリルの6000にはとどかない。まずはクノイチ。つむじ風なら6500だよ。
          show: battle
        - outcome: {turn: 5, first: p2}
          at_once: true
          say:
            en: >-
              Fenrir won that one. Only Whirlwind's 6500 beats it: play Kunoichi, and use its function.
            ja: フェンリルに負けてしまった。勝てるのは、つむじ風の6500だけ。クノイチを出して、必殺ファンクションを使おう。
          show: battle
        - move: function MUSHA
          say:
            en: >-
              You kept the right card, but the second battle needs it spent: play Achilles, and use Trident.
            ja: 残すカードは合っていたよ。2回目のバトルでは、アキレスを出して、トライデントを使おう。
          show: battle
      then:
        - say:
            en: >-
              You kept the Pierce card for the cost that needed it. The table suggests a payment, but the choice is
              always yours.
            ja: 貫のカードを、必要なときまで残せたね。はらうカードは最初から選んであるけれど、いつでも自分で選び直せるよ。
          show: p1.chance
