format: 1
game: lbx
sets: ../cards/lbx.yaml
title: {en: One step back, ja: 一歩さがって}
position:
  turn: 13
  first: p2
  p1:
    deck: [SHOGUN]
    bottom: 1
    hand: [GOLEM, DRONE]
    level: [2 WIZARD]
  p2:
    deck: [GOLEM]
    bottom: 1
    hand: [BISON]
    level: [DRONE]
puzzle:
  goal: win
  difficulty: hard
  obvious: [play GOLEM]
  rule: L12
  nudge:
    en: Both decks are empty, so only the extra turn's battle counts. What does losing this one give you?
    ja: 2人ともデッキがないので、大事なのは追加ターンだけ。今のバトルに負けると、何が手に入るかな？
  explanation:
    en: >-
      Winning this battle is worth little. Lose it with a card that you can spare, and your level rises to 3, where
      Shogun has 6000 AP: more than anything that the rival has left for the extra turn.
    ja: 今のバトルに勝っても、あまり意味がないね。使わないカードでわざと負ければ、レベルが3になって、ショーグンのAPは6000。追加ターンで、相手のどのLBXにも勝てるよ。
