format: 1
game: musume
title: {en: Keep a reserve, ja: 控え（ひかえ）を出そう}
sets: [cards.yaml]
position:
  turn: 5
  p1: {main: {unit: FENCER, damage: 80, energy: [CHEER]}, hand: [TROOPER, LANCER], deck: [3 BANDAGE, 35 JACKET]}
  p2: {main: {unit: CRUSHER, energy: [2 CHEER]}, deck: [38 BANDAGE]}
lesson:
  about:
    en: >-
      Deploy units to your reserve, for free. If your main unit is wrecked with nobody there, you lose, whatever is in
      your hand.
    ja: ユニットはコストなしで控えに出せるよ。控えがいないときに主戦場のユニットが大破すると、手札にユニットがいても、あなたの負け。
  opponent: [skill]
  steps:
    - say:
        en: >-
          Fencer has 20 HP left, and Crusher hits for 40. If every unit on your field is wrecked you lose, and units
          in your hand don't count. Your reserve, under Fencer, has four places.
        ja: フェンサーのHPは残り20で、クラッシャーの攻撃は40。場のユニットが全部大破すると、手札にユニットがいても負けだよ。そこで使うのが、下にある控え戦場だよ。
      show: p1.reserve
      rule: [M15, M3]
    - say:
        en: >-
          To deploy a unit is to put her in your reserve, and it is free. Deploy both of yours: Enter on the card,
          then Deploy.
        ja: 手札のユニットは、コストなしで控えに出せるよ。カードでEnterをおして、「控えに出す」を選ぼう。2体とも出してね。
      show: p1.reserve
      rule: M5
      goal: {p1: {reserve: 2}}
      solution: [deploy, deploy]
      mistakes:
        - outcome: {winner: p2}
          say:
            en: >-
              Fencer was wrecked with nobody in reserve, so you lost with units still in your hand. Deploy before your
              turn ends.
            ja: 控えがいないままフェンサーが大破して、手札にユニットがいるのに負けてしまった。ターンが終わる前に出しておこう。
          show: [p1.main, p1.reserve]
          rule: M15
        - move: charge TROOPER
          at_once: true
          say:
            en: Trooper is now face-down energy, and can't fight. You need your units, so charge with other cards.
            ja: トルーパーが裏向きのエネルギーになってしまった。ユニットは大切だから、チャージにはほかのカードを使おう。
        - move: charge LANCER
          at_once: true
          say:
            en: Lancer is now face-down energy, and can't fight. You need your units, so charge with other cards.
            ja: ランサーが裏向きのエネルギーになってしまった。ユニットは大切だから、チャージにはほかのカードを使おう。
        - move: deploy
          say:
            en: >-
              One reserve unit kept you in the game, but there was room for both. Deploy the other too, before your
              turn ends.
            ja: 1体出したので、負けずにすんだね。でも、2体とも出せるよ。ターンが終わる前に、もう1体も出そう。
          show: p1.reserve
      then:
        - say:
            en: >-
              A unit can even fight in the turn in which it arrives. You may deploy any number in a turn, while there
              is room.
            ja: ユニットは、出したターンから戦えるよ。場所が空いていれば、1ターンに何体でも出せるんだ。
          ruling: M5
          show: p1.reserve
          rule: M5
    - say:
        en: Now you can afford to lose Fencer. Get one last Quick Cut in.
        ja: これでフェンサーがたおれても、だいじょうぶ。最後に、はやわざ切りで攻撃しよう。
      show: p2.main
      goal: {p2: {main: {damage: 30}}}
      solution: [skill 1]
      mistakes:
        - move: end
          say:
            en: Fencer went down without striking. Damage stays, so even a last blow helps the next unit.
            ja: 攻撃しないままたおれてしまったね。ダメージは残るから、最後の一発も次のユニットの助けになるよ。
          show: p2.main
        - move: retreat
          say:
            en: Retreating is for a later lesson. This time leave Fencer in front, and use Quick Cut.
            ja: 退却は、あとのレッスンでやるよ。今回はフェンサーのまま、はやわざ切りを使おう。
          at_once: true
    - say:
        en: Fencer is wrecked, so a reserve unit takes her place at once. Choose who comes forward.
        ja: フェンサーが大破したので、すぐに控えのユニットと交代するよ。前に出すユニットを選ぼう。
      show: [p1.main, p1.reserve]
      rule: M13
      goal: {step: main}
      solution: [promote]
      then:
        - say:
            en: The fight goes on. A reserve unit is a spare life, so always keep one there.
            ja: これで戦いを続けられるね。控えがいれば、1体たおれても負けない。いつも用意しておこう。
          show: [p1.main, p1.reserve]
