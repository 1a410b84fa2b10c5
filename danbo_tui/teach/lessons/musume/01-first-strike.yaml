format: 1
game: musume
title: {en: Your first strike, ja: はじめての攻撃}
sets: [cards.yaml]
position:
  turn: 3
  p1: {main: {unit: WARRIOR, energy: [CRY]}, deck: [4 TAPE, 36 JACKET]}
  p2: {main: {unit: HAKAI-O, damage: 60, energy: [CRY]}, deck: [40 TAPE]}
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
          Your fighters are called units, and the one in your main field does the fighting. Yours is Warrior. Rival's
          is Hakai-O, who has 60 HP left.
        ja: 戦うキャラクターを「ユニット」というよ。戦うのは、主戦場にいる1体。あなたはウォーリアー、ライバルはハカイオーで、HPは残り60だ。
      show: main
      rule: M3
    - say:
        en: A unit attacks with a skill, listed under your hand. Press ↓ to reach Quick Cut, then Enter.
        ja: ユニットはスキルで攻撃するよ。↓で手札の下の「はやわざ切り」に合わせて、Enterをおそう。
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
            ja: 攻撃しないでターンを終えたので、ライバルに一方的に攻撃されてしまった。スキルは、ボタンのすぐ上の行だよ。
          show: p1.main
      then:
        - say:
            en: 30 damage! It stays on Hakai-O from turn to turn, so small hits add up.
            ja: 30ダメージ！ ダメージはターンが変わっても残るので、少しずつためていけるよ。
          show: p2.main
          rule: M11
        - say:
            en: >-
              Our ruling: a skill ends your turn, so now Rival hits back. "Our ruling" marks what danbo decided where
              the known rules are silent, so it isn't official.
            ja: 独自ルール：スキルを使うとターンは終わり。次はライバルの攻撃だ。「独自ルール」は、資料に書かれていないのでdanboが決めたこと。公式のルールではないよ。
          rule: M4
    - say:
        en: >-
          The bottom line lists the keys that work now. i inspects any card or pile, ? opens the rule in question, and
          Esc opens the menu. On your move, t gives a hint. The mouse works too.
        ja: いま使えるキーは、いちばん下の行に出るよ。i はカードをしらべる、? はルールを読む、Esc はメニュー。こまったら、自分の番に t でヒント。マウスでも遊べるよ。
    - say:
        en: >-
          Hakai-O has 30 HP left. Finish the job! Here's a shortcut: s jumps to your skills.
        ja: ハカイオーのHPは残り30。とどめをさそう！ s キーで、すぐスキルに動けるよ。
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
