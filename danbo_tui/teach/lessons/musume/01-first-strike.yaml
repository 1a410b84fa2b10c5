format: 1
game: musume
title: {en: Your first strike, ja: はじめての攻撃（こうげき）}
sets: [cards.yaml]
position:
  turn: 3
  p1: {main: {unit: FENCER, energy: [CHEER]}, deck: [4 BANDAGE, 36 JACKET]}
  p2: {main: {unit: CRUSHER, damage: 60, energy: [CHEER]}, deck: [40 BANDAGE]}
lesson:
  about:
    en: Your main unit attacks with a skill. Damage adds up, and you win by wrecking every opposing unit.
    ja: 主戦場のユニットが、スキルで攻撃する。ダメージをためて、相手のユニットを全部たおせば勝ちだよ。
  opponent: [skill]
  steps:
    - say:
        en: >-
          Welcome! You are Rookie, on the left, and Rival sits on the right. Arrows on the table show what I'm talking
          about. Press Enter to go on.
        ja: ようこそ！ 左があなた、右がライバルの場だよ。説明はここに出して、見てほしい場所には矢印をつけるね。Enterをおして進もう。
      show: p1.main
    - say:
        en: >-
          Your fighters are called units. The big frame is your main field, where your main unit fights: Fencer.
          Rival's is Crusher, who has 60 HP (health) left.
        ja: 戦う仲間を「ユニット」というよ。大きなわくが主戦場で、ここにいる1体が戦うんだ。こちらはフェンサー。相手はクラッシャーで、HP（体力）は残り60だよ。
      show: main
      rule: M3
    - say:
        en: >-
          A unit attacks with a skill. The cursor is on Fencer's skill, Quick Cut: press Enter to use it.
        ja: ユニットは「スキル」で攻撃するよ。カーソルは「はやわざ切り」に合っているね。Enterで使おう。
      show: p2.main
      rule: M10
      goal: {p2: {main: {damage: 90}}}
      solution: [skill 1]
      mistakes:
        - move: end
          say:
            en: >-
              You ended your turn without attacking, and Rival hit you for free. The skill is the line just above the
              buttons.
            ja: 攻撃しないでターンを終えたので、こちらだけダメージを受けてしまった。スキルは、ボタンのすぐ上の行だよ。
          show: p1.main
      then:
        - say:
            en: 30 damage! It stays on Crusher from turn to turn, so small hits add up.
            ja: 30ダメージ！ ダメージはターンが変わっても残るので、少しずつためていけるよ。
          show: p2.main
          rule: M11
        - say:
            en: A skill ends your turn, so now Rival hits back.
            ja: スキルを使うとターンは終わり。次はライバルの番だよ。
          ruling: M4
          rule: M4
    - say:
        en: >-
          A tag like (M4) is a rule's number, and ? opens the rules. The bottom line lists the keys that work now, and
          the mouse works too.
        ja: 「(M4)」などはルールの番号で、? をおすとルールを読めるよ。使えるキーは、いちばん下の行に出ているよ。マウスでも遊べるんだ。
    - say:
        en: >-
          Crusher has 30 HP left. Finish the job! The letter beside a skill is its key: press q. If you're ever stuck,
          t gives a hint.
        ja: クラッシャーのHPは残り30。スキルの左の文字がキーだよ。q でとどめをさそう！ 困ったら t でヒントが出るよ。
      show: p2.main
      goal: {winner: p1}
      solution: [skill 1]
      mistakes:
        - move: end
          say:
            en: That gave Rival another free hit. One more Quick Cut would have done it.
            ja: またライバルに攻撃されてしまった。はやわざ切りをあと1回使えば勝てるよ。
          show: main
      then:
        - say:
            en: A unit with no HP left is wrecked. When every unit on Rival's field is wrecked, you win.
            ja: HPがなくなったユニットは大破するよ。相手の場のユニットが全部大破したら、あなたの勝ち！
          show: p2.main
          rule: [M13, M15]
