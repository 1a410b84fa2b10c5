format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Two small dents, ja: 小さな傷を2つ}
position:
  turn: 15
  first: p1
  p1:
    deck: [TRIPWIRE, 12 WOOL-PONCHO]
    hand: [FIRST-AID]
    main: {unit: MERMAID, damage: 50, energy: [2 DRONE]}
    reserve:
      - {unit: KNIGHT, state: wrecked}
      - {unit: WARDEN, state: wrecked}
  p2:
    deck: [WOOL-PONCHO, FANFARE, SNEAKERS]
    bottom: 3
    main: {unit: OGRE, damage: 20, energy: [3 DRONE], uniforms: [IRON-COAT]}
    reserve:
      - {unit: WIZARD, state: wrecked}
puzzle:
  goal: survive
  difficulty: medium
  obvious: [use FIRST-AID]
  rule: M12
  nudge:
    en: Mega Cannon is an EX skill. What keeps a unit from using one?
    ja: メガキャノンはEXスキルだよ。EXスキルが使えなくなるのは、どんなときかな？
  explanation:
    en: >-
      No healing is enough against Mega Cannon. Tripwire makes Ogre light, and Water Jet, your weaker skill, turns
      that into medium. With no EX skill, she can deal only 40.
    ja: 回復しても、メガキャノンにはたえられないね。しかけわなでオーガを小破させて、弱いほうのスキル、水でっぽうで中破させよう。EXスキルが使えなければ、ダメージは多くても40だよ。
  ruling:
    en: The light state on a unit that is already light makes it medium.
    ja: 小破のユニットがもう一度小破すると、中破になるよ。
