format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Wait and see, ja: あと出しの一手}
position:
  turn: 15
  first: p1
  p1:
    deck: [TRIPWIRE, 12 WOOL-PONCHO]
    hand: [DUCT-TAPE]
    main: {unit: FALCON, damage: 40, energy: [DRONE]}
    reserve:
      - {unit: SNIPER, damage: 30, energy: [DRONE]}
  p2:
    deck: [14 WOOL-PONCHO]
    main: {unit: OGRE, damage: 110, energy: [3 DRONE]}
    reserve:
      - {unit: BISON, damage: 90, energy: [DRONE]}
      - {unit: KNIGHT, damage: 80, energy: [DRONE]}
puzzle:
  goal: win
  difficulty: hard
  obvious: [charge DUCT-TAPE main]
  rule: M13
  nudge:
    en: >-
      Three units in one turn. Rival will have a choice to make: let them make it before you make yours.
    ja: 1ターンで3体たおそう。相手にも選ぶ場面があるよ。自分が決めるのは、そのあとにしよう。
  explanation:
    en: >-
      Wreck Ogre with Tripwire, and keep your charge until you see who comes forward. If it is Bison, charge Falcon,
      who deals her 20 x2. If it is Knight, charge Sniper and retreat to her: Long Shot puts 40 on Bison in the
      reserve.
    ja: しかけわなでオーガをたおして、だれが出てくるかを見てからチャージしよう。バイソンならファルコンで、20の2倍。ナイトならスナイパーにチャージして退却し、ロングショットで控えのバイソンに40だよ。
  ruling:
    en: Wrecks are checked after each card, so your turn goes on.
    ja: 大破はカードを使うたびに確かめて、そのままターンが続くよ。
