format: 1
game: lbx
title: {en: Losing makes you stronger, ja: 負けるほど強くなる}
sets: [cards.yaml]
position:
  first: p2
  p1: {hand: [WARRIOR, MUSHA, V-MODE], deck: [WARRIOR, BATTERY, MUSHA, 22 GLADIATOR]}
  p2: {hand: [2 BULDO], deck: [2 ALERT, 23 HUNTER]}
lesson:
  about:
    en: A losing LBX goes to your level gauge and makes later ones stronger. A winning LBX goes to your chance gauge.
    ja: 負けたLBXはレベルゲージへ行って、次からのLBXを強くする。勝ったLBXはチャンスゲージへ行くよ。
  opponent: [play BULDO]
  passes: [function, action, support]
  steps:
    - say:
        en: You can't beat Buldo yet, but a loss has its reward. Play an LBX, and watch your level gauge.
        ja: まだブルドには勝てない。でも、負けるといいこともあるんだ。LBXを出して、レベルゲージを見ていよう。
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
          An LBX lists an AP for several levels, and uses the highest level that you have reached. Musha has 2500 at
          level 0, but 4000 at level 1. Your hand always shows the AP for now.
        ja: LBXにはレベルごとのAPがあって、とどいている中でいちばん高いレベルのAPを使うよ。ムシャはレベル0なら2500、レベル1なら4000。手札には、いまのAPが出ているよ。
      show: p1.level
      rule: L6
    - say:
        en: >-
          Achilles V Mode starts at level 2. Our ruling: you can't play an LBX until you reach its lowest level. "Our
          ruling" marks what danbo decided where the known rules are silent, so it isn't official.
        ja: アキレスVモードはレベル2から。独自ルール：いちばん低いレベルにとどかないLBXは出せない。「独自ルール」は、資料に書かれていないのでdanboが決めたこと。公式のルールではないよ。
      rule: L6
    - say:
        en: Here is another Buldo, with AP 3500. Use your new level to beat it.
        ja: また、AP3500のブルドが出てきた。上がったレベルを生かして勝とう。
      show: [p1.level, p2.battle]
      goal: {p1: {chance: 1}}
      solution: [play MUSHA]
      mistakes:
        - move: play WARRIOR
          say:
            en: Warrior doesn't grow until level 2, so it still had AP 3000. Musha grows at level 1.
            ja: ウォーリアーが強くなるのはレベル2からなので、APは3000のまま。ムシャならレベル1で強くなるよ。
          show: battle
          rule: L6
      then:
        - say:
            en: >-
              The winning LBX goes to its owner's chance gauge, where it will pay for special attacks. So win or lose,
              every LBX that you play gives you something.
            ja: 勝ったLBXは、チャンスゲージに置くよ。あとで必殺技のコストになるんだ。勝っても負けても、出したLBXはむだにならないね。
          show: p1.chance
          rule: L12
