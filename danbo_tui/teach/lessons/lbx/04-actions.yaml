format: 1
game: lbx
title: {en: Taking an action, ja: アクションで勝負}
sets: [cards.yaml]
position:
  first: p2
  p1: {hand: [FENCER], deck: [FENCER, MOTOR, RONIN, GUARDIAN, 3 SPEAR, 3 LANCER-1, 3 LANCER-2, 12 MOTOR]}
  p2: {hand: [DOZER], deck: [2 FLARE, 23 SCOUT]}
lesson:
  about:
    en: >-
      An action turns over your top card for a chance of more AP. It costs a card of life, so take one only when it
      matters.
    ja: アクションでは、デッキの上をめくってAPアップをねらうよ。ライフを1枚使うので、必要なときだけにしよう。
  opponent: [play DOZER]
  passes: [function, support]
  steps:
    - say:
        en: >-
          Every LBX has an attribute: Slash, Pierce or Impact. Dozer's is Impact, in its top corner, and your Fencer's
          is Slash. Attributes are for a gamble that can turn a battle round: the action.
        ja: LBXには、斬・貫・衝のどれかの属性があるよ。ドーザーは右上にあるとおり衝、あなたのフェンサーは斬。属性は、逆転をねらう「アクション」で使うんだ。
      show: p2.battle
      rule: L9
    - say:
        en: >-
          Once both LBX are out, you may turn over the top card of your deck. Every card has an action, such as
          "Slash/Pierce +3000 AP": if it names your LBX's attribute, you gain that AP. Whoever has the higher AP
          decides first.
        ja: LBXを出したあと、デッキの上の1枚をめくれるよ。どのカードにも「アクション：斬/貫 AP+3000」のように書いてあって、自分のLBXの属性があれば、そのAPが増える。めくるかどうかは、APが高い人から決めるよ。
      show: [p1.deck, p1.action]
      rule: L9
    - say:
        en: Fencer is 500 AP short of Dozer. Play it, and win with an action.
        ja: フェンサーは、ドーザーにAPが500足りない。出してから、アクションで逆転しよう。
      show: p1.battle
      goal: {p1: {chance: 1}}
      solution: [play, action]
      cues:
        - at: action
          say:
            en: You're behind, 3000 to 3500. Take an action! The odds are shown under your hand.
            ja: 3000対3500で負けているよ。アクションをしよう！ 成功する確率は、手札の下に出ているよ。
          show: [p1.deck, p1.action]
          rule: L9
      mistakes:
        - without: play
          say:
            en: With no LBX there is nothing to add AP to. Play Fencer first.
            ja: LBXがいないと、APを増やすこともできないよ。まずフェンサーを出そう。
          show: p1.battle
        - without: action
          say:
            en: Without an action Fencer stayed at 3000, and lost. When you are just behind, an action is your chance.
            ja: アクションをしなかったので、3000のままで負けてしまった。少しだけ負けているときこそ、アクションの出番だよ。
          show: battle
      then:
        - say:
            en: >-
              The card's action showed Slash: AP +3000! With no match you'd have gained nothing. Hit or miss, the card
              goes to the trash, so an action costs a card of life.
            ja: めくったカードに斬があって、AP+3000！ 属性が合わなければ、APは増えないよ。成功でも失敗でもそのカードはトラッシュへ行くので、ライフを1枚使うことになるんだ。
          show: [p1.deck, p1.action]
          rule: [L9, L12]
    - say:
        en: Win this battle too, without wasting any life.
        ja: 次のバトルにも勝とう。ただし、ライフはむだにしないこと。
      show: p1.deck
      goal: {p1: {chance: 2, trash: 1}}
      solution: [play, pass]
      cues:
        - at: action
          say:
            en: Rival has played no LBX, so you win whatever your AP. Is an action worth a card of life?
            ja: ライバルはLBXを出さなかったので、APがいくつでも勝てるよ。ライフ1枚を使って、アクションをする必要はあるかな？
          show: [p1.deck, p2.battle]
      mistakes:
        - without: play
          say:
            en: >-
              Neither side played an LBX, so nobody won. Playing one costs no life: it is the action that does.
            ja: どちらもLBXを出さなかったので、引き分け。LBXを出してもライフは減らないよ。減るのは、アクションをしたとき。
          show: p1.battle
        - move: action
          say:
            en: >-
              You won, but you had won already, and the action took a card from your deck. More AP never means more
              damage. Pass instead.
            ja: 勝ったけど、アクションをしなくても勝てたね。デッキが1枚むだになってしまった。APが高くてもダメージは増えないよ。パスしよう。
          show: p1.deck
          rule: L9
      then:
        - say:
            en: The same damage, and you kept your card. Take an action when it could change who wins.
            ja: ダメージは同じで、デッキを1枚減らさずにすんだね。アクションは、勝ち負けが変わりそうなときに使おう。
          show: p1.deck
