format: 1
game: musume
title: {en: Charging energy, ja: エネルギーをためる}
sets: [cards.yaml]
position:
  turn: 3
  p1: {main: {unit: LANCER}, hand: [JACKET, BANDAGE], deck: [BANDAGE, JACKET, MARBLE, BANDAGE, 36 JACKET]}
  p2: {main: {unit: CRUSHER, damage: 40, energy: [CHEER]}, deck: [40 BANDAGE]}
lesson:
  about:
    en: >-
      Charge every turn: any card becomes energy, and you draw another. Skills need energy, but never spend it.
    ja: 毎ターン、チャージしよう。どのカードもエネルギーになり、1枚引ける。スキルを使ってもエネルギーは減らないよ。
  opponent: [skill]
  steps:
    - say:
        en: >-
          A skill needs energy on its unit, and Lancer has none. Once a turn you may charge: put any card from your
          hand face down on one of your units, as energy.
        ja: スキルを使うにはエネルギーが必要。でも、ランサーにはまだないね。1ターンに1回、好きな手札を1枚、裏向きでユニットに付けてエネルギーにできる。これがチャージだよ。
      show: p1.main
      rule: M6
    - say:
        en: >-
          Charge Lancer: press Enter on any card, then choose Charge. The key c does it too.
        ja: ランサーにチャージしよう。好きなカードでEnterをおして、「チャージ」を選んでね。c キーでもできるよ。
      show: p1.main
      goal: {p1: {main: {energy: 1}}}
      solution: [charge * main]
      mistakes:
        - move: equip
          at_once: true
          say:
            en: >-
              That was Equip, which dressed Lancer and gave her no energy. Choose Charge instead, or press c on the
              card.
            ja: それは「セット」で、エネルギーは増えなかったね。「チャージ」を選ぶか、カードの上で c をおそう。
          show: p1.main
        - move: use
          at_once: true
          say:
            en: >-
              That was Use, which spent the card and gave Lancer no energy. Choose Charge instead, or press c on the
              card.
            ja: それは「使う」で、エネルギーは増えなかったね。「チャージ」を選ぶか、カードの上で c をおそう。
          show: p1.main
        - move: end
          say:
            en: >-
              With no energy Lancer couldn't attack, and a turn's charge can't be saved for later. Charge before you
              end the turn.
            ja: エネルギーがないので、攻撃できなかったね。チャージは次のターンに持ちこせないよ。ターンを終える前にチャージしよう。
          show: p1.main
      then:
        - say:
            en: >-
              After a charge you draw 1, so the card replaces itself. That's why you charge almost every turn. The ✓
              in the top line shows that this turn's charge is done.
            ja: チャージのあとは1枚引くので、手札は減らないよ。だから、ほとんど毎ターンチャージしよう。いちばん上の行の ✓ は、このターンはもうチャージした、という印だよ。
          show: [steps, p1.hand]
          rule: M6
    - say:
        en: Lance Thrust needs 1 energy, and now you have it. Attack!
        ja: ランスづきの「コスト1」は、エネルギーが1枚あれば使えるという意味。さあ、攻撃しよう！
      show: p1.main
      goal: {p2: {main: {damage: 70}}}
      solution: [skill 1]
      mistakes:
        - move: end
          say:
            en: >-
              There is no need to save your energy: a skill doesn't use it up. Attack with Lance Thrust.
            ja: エネルギーは、とっておかなくていいよ。スキルを使っても減らないんだ。ランスづきで攻撃しよう。
          rule: M10
      then:
        - say:
            en: >-
              Your energy is still there: a skill needs it, but doesn't spend it. So each charge brings a stronger
              skill closer.
            ja: エネルギーは残っているね。スキルを使っても減らないんだ。チャージするほど、強いスキルに近づくよ。
          show: p1.main
          rule: M10
    - say:
        en: >-
          Crusher has 50 HP left. Shield Bash deals 50, but needs 2 energy. Charge a card (c), then use Shield Bash
          (w), and win!
        ja: クラッシャーのHPは残り50。シールドバッシュ（コスト2）なら50ダメージ。c でチャージして、w で使って勝とう！
      show: main
      goal: {winner: p1}
      solution: [charge * main, skill 2]
      mistakes:
        - without: charge
          say:
            en: A new turn brings a new charge, and you didn't use it. Charge first, because a skill ends your turn.
            ja: 新しいターンには、またチャージができるよ。スキルを使うとターンが終わるので、先にチャージしよう。
          ruling: M4
          show: main
          rule: M6
        - move: skill 1
          say:
            en: Lance Thrust deals only 30. With 2 energy you can use Shield Bash, on the line under it, for 50.
            ja: ランスづきは30ダメージだけ。エネルギーが2あれば、その下のシールドバッシュで50ダメージだよ。
          show: p2.main
      then:
        - say:
            en: >-
              Charge first, skill last: that is the rhythm of nearly every turn.
            ja: まずチャージ、最後にスキル。これが毎ターンのリズムだよ。
