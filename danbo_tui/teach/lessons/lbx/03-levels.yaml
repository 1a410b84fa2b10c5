format: 1
game: lbx
title: {en: Losing makes you stronger, ja: 負けるほど強くなる}
sets: [cards.yaml]
position:
  first: p2
  p1: {hand: [FENCER, RONIN, TURBO], deck: [FENCER, MOTOR, RONIN, 22 GUARDIAN]}
  p2: {hand: [2 DOZER], deck: [2 FLARE, 23 SCOUT]}
lesson:
  about:
    en: A losing LBX goes to your level gauge and makes later ones stronger. A winning LBX goes to your chance gauge.
    ja: 負けたLBXはレベルゲージへ行って、次からのLBXを強くする。勝ったLBXはチャンスゲージへ行くよ。
  opponent: [play DOZER]
  passes: [function, action, support]
  steps:
    - say:
        en: You can't beat Dozer yet, but a loss has its reward. Play an LBX, and watch your level gauge.
        ja: まだドーザーには勝てない。でも、負けるといいこともあるんだ。LBXを出して、レベルゲージを見ていよう。
      show: p1.level
      goal: {p1: {level: 1}}
      solution: [play]
      mistakes:
        - without: play
          say:
            en: You took 3 damage and gained nothing. Only an LBX that fights and loses goes to your level gauge.
            ja: 3ダメージを受けただけで、レベルは上がらなかったね。レベルゲージに行くのは、バトルに出て負けたLBXだけだよ。
          show: p1.level
          rule: L12
      then:
        - say:
            en: >-
              The losing LBX goes to its owner's level gauge. Your level is the number of cards there, so you are now
              level 1.
            ja: 負けたLBXは、自分のレベルゲージに置くよ。その枚数があなたのレベル。これでレベル1になったね。
          show: p1.level
          rule: [L12, L6]
    - say:
        en: >-
          An LBX grows with your level, and uses the AP of the highest level that you have reached. Ronin had 2500 at
          level 0. Look at your hand: at level 1 it has 4000.
        ja: レベルが上がると、LBXは強くなるよ。使うのは、届いた中でいちばん高いレベルのAP。ローニンはレベル0では2500だったね。手札を見てごらん。レベル1の今は4000だよ。
      show: [p1.level, p1.hand]
      rule: L6
    - say:
        en: >-
          Lancer Turbo has no AP below level 2, so you can't play it until then. The small * marks a point that danbo
          had to decide for itself: press * to read the note.
        ja: ランサーターボには、レベル2からのAPしかないね。そのレベルになるまでは出せないよ。小さな * は、danboが決めたルールの印。* をおすとメモを読めるよ。
      ruling: L6
      rule: L6
    - say:
        en: Here is another Dozer, with AP 3500. Use your new level to beat it.
        ja: また、AP3500のドーザーが出てきた。上がったレベルを生かして勝とう。
      show: [p1.level, p2.battle]
      goal: {p1: {chance: 1}}
      solution: [play RONIN]
      mistakes:
        - without: play
          say:
            en: You passed, and a level is no use without an LBX. Play one whose AP is now above 3500.
            ja: パスすると、せっかくのレベルを生かせないよ。APが3500より高くなったLBXを出そう。
          show: p1.battle
        - move: play FENCER
          say:
            en: Fencer doesn't grow until level 2, so it still had AP 3000. Ronin grows at level 1.
            ja: フェンサーが強くなるのはレベル2からなので、APは3000のまま。ローニンならレベル1で強くなるよ。
          show: battle
          rule: L6
      then:
        - say:
            en: >-
              The winning LBX goes to its owner's chance gauge, where it will pay for special attacks. So win or lose,
              every LBX that you play gives you something.
            ja: 勝ったLBXは、チャンスゲージに置くよ。ためておくと、あとで必殺ファンクションに使えるんだ。勝っても負けても、出したLBXはむだにならないね。
          show: p1.chance
          rule: L12
