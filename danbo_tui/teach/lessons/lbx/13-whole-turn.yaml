format: 1
game: lbx
title: {en: From the shuffle, ja: ゲームの始め方}
sets: [cards.yaml]
decks:
  p1: [3 LANCER-1, 3 LANCER-2, 3 TURBO, 3 FENCER, 3 RONIN, 3 TEAM, 3 NINJA, 3 MOTOR, 3 SPEAR, 3 GRIT]
  p2: [3 SCOUT, 3 DOZER, 3 DOZER-KAI, 3 VIPER, 3 WOLF, 3 GUARDIAN, 3 COMET, 3 FLARE, 3 MOTOR, 3 GRIT]
first: p2
seed: 509
lesson:
  about:
    en: A deck is 30 cards and a hand starts at 5. Each turn goes draw, attack, function, action, support, check.
    ja: デッキは30枚、最初の手札は5枚。ターンは、ドロー、アタック、必殺、アクション、サポート、チェックの順だよ。
  opponent: [play VIPER]
  steps:
    - say:
        en: >-
          This game was shuffled and dealt like a real one. A deck is exactly 30 cards, LBX and support cards, with at
          most 3 of one card number. Two cards with one name count separately if their numbers differ.
        ja: 今度は本物と同じ始め方だよ。デッキはLBXとサポートカードでちょうど30枚。同じ番号のカードは3枚まで。名前が同じでも、番号がちがえば別に数えるよ。
      show: deck
      rule: L1
    - say:
        en: >-
          The players greet each other, shuffle, and draw 5 cards, calling "Da-n-bo-o-ru". There is no redraw and no
          hand limit. A coin toss settles who is first, unless you choose.
        ja: 「よろしくお願いします」とあいさつして、デッキをシャッフル。「ダンボール」のかけ声で5枚引くよ。引き直しも、手札の上限もないよ。先攻は、選ばなければコイントスで決めるんだ。
      ruling: L2
      show: hand
      rule: L2
    - say:
        en: >-
          Your LBX goes in the battle area, with the action and support areas under it. Both gauges start empty and
          lie face up. Anyone may read the trash and count any pile, so press i whenever you like.
        ja: LBXはバトルエリアに出し、その下がアクションとサポートのエリア。2つのゲージは0枚から始まり、カードは表向きに置くよ。トラッシュの中身と、どの場所の枚数も、いつでも見ていい（i キー）。
      ruling: L3
      show: [level, chance, p1.battle, p1.action, trash]
      rule: L3
    - say:
        en: This time I'll skip nothing. Follow the steps along the top, and win the battle any way you like.
        ja: 今回は、どのステップも飛ばさないよ。上のステップ表示を見ながら、好きなやり方でバトルに勝とう。
      show: steps
      goal: {p1: {chance: 1}}
      solution: [play FENCER, action, pass]
      mistakes:
        - without: play
          say:
            en: >-
              With no LBX you can't win the battle. None of yours beats 4500 alone, but an action or a support card
              can make up the gap.
            ja: LBXを出さないと勝てないよ。そのままで4500に勝てるLBXはいないけど、アクションやサポートで追いこせる。
          show: battle
        - move: play
          say:
            en: >-
              Your AP didn't get past Rival's 4500, and a tie is theirs. Read the odds before an action, and remember
              your support cards.
            ja: 相手の4500をこえられなかったね。同点も先攻の勝ちだよ。アクションの前に確率を見て、サポートカードも忘れずに。
          show: battle
      then:
        - say:
            en: >-
              That was a whole turn. The function step went by because your chance gauge was empty: you're asked only
              when you can pay.
            ja: これが1ターンの流れだよ。チャンスゲージが0枚だったので、必殺のステップはそのまま進んだよ。はらえるときだけ聞かれるんだ。
          show: steps
