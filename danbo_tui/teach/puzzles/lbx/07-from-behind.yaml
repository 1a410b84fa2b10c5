format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: From behind, ja: 逆転の順番}
position:
  turn: 13
  first: p2
  p1:
    deck: [IRON-WILL, WIZARD, FALCON, SHOGUN]
    bottom: 4
    hand: [OGRE]
    level: [3 DRONE]
  p2:
    deck: [POWER-PACK, WIZARD]
    bottom: 2
    hand: [GOLEM]
    level: [DRONE]
puzzle:
  goal: win
  difficulty: medium
  obvious: [play OGRE, pass, support IRON-WILL]
  rule: L10
  nudge:
    en: You may use both a support card and an ability, in either order.
    ja: サポートカードと能力は、両方使えるよ。順番も自分で決められるんだ。
  explanation:
    en: >-
      Against 7000, Iron Will only draws level, and then Ogre is no longer behind, so its ability does nothing. The
      ability first makes 6000, and the card then makes 9000.
    ja: 相手は7000。先に「鉄の意志」を使うと同点になって、もう負けていないので、オーガの能力が働かないよ。能力を先に使えば6000、そのあとカードで9000だね。
  ruling:
    en: A player uses their support card and their ability in any order.
    ja: サポートカードと能力は、好きな順番で使えるよ。
