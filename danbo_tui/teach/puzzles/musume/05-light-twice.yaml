format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Two small dents, ja: 小さなキズを2つ}
position:
  turn: 15
  first: p1
  p1:
    deck: [PITFALL, 12 PONCHO]
    hand: [PIT-STOP]
    main: {unit: NAZU, damage: 50, energy: [2 DEQOO]}
    reserve:
      - {unit: WARRIOR, state: wrecked}
      - {unit: INVIT, state: wrecked}
  p2:
    deck: [PONCHO, CRY, JACKET]
    bottom: 3
    main: {unit: HAKAI-O, damage: 20, energy: [3 DEQOO], uniforms: [COAT]}
    reserve:
      - {unit: JOKER, state: wrecked}
puzzle:
  goal: survive
  difficulty: medium
  obvious: [use PIT-STOP]
  rule: M12
  nudge:
    en: Gaoh Cannon is an EX skill. What keeps a unit from using one?
    ja: 我王砲（がおうほう）はEXスキルだよ。EXスキルが使えなくなるのは、どんなときかな？
  explanation:
    en: >-
      No healing is enough against Gaoh Cannon. Pitfall makes Hakai-O light, and Water Jet, your weaker skill, turns
      that into medium. With no EX skill, she can deal only 40.
    ja: 回復しても、我王砲にはたえられないね。落とし穴でハカイオーを小破させて、弱いほうのスキル、水でっぽうで中破させよう。EXスキルが使えなければ、ダメージは多くても40だよ。
  ruling:
    en: The light state on a unit that is already light makes it medium.
    ja: 小破のユニットがもう一度小破すると、中破になるよ。
