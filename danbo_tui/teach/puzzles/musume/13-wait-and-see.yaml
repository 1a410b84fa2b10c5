format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Wait and see, ja: あと出しの一手}
position:
  turn: 15
  first: p1
  p1:
    deck: [PITFALL, 12 PONCHO]
    hand: [TAPE]
    main: {unit: HUNTER, damage: 40, energy: [DEQOO]}
    reserve:
      - {unit: ASSASSIN, damage: 30, energy: [DEQOO]}
  p2:
    deck: [14 PONCHO]
    main: {unit: HAKAI-O, damage: 110, energy: [3 DEQOO]}
    reserve:
      - {unit: BULDO, damage: 90, energy: [DEQOO]}
      - {unit: WARRIOR, damage: 80, energy: [DEQOO]}
puzzle:
  goal: win
  difficulty: hard
  obvious: [charge TAPE main]
  rule: M13
  nudge:
    en: >-
      Three units in one turn. Rival will have a choice to make: let them make it before you make yours.
    ja: 1ターンで3体たおそう。相手にも選ぶ場面があるよ。自分が決めるのは、そのあとにしよう。
  explanation:
    en: >-
      Wreck Hakai-O with Pitfall, and keep your charge until you see who comes forward. If it is Buldo, charge
      Hunter, who deals her 20 x2. If it is Warrior, charge Assassin and retreat to her: Long Shot puts 40 on Buldo
      in the reserve.
    ja: 落とし穴でハカイオーをたおして、だれが出てくるかを見てからチャージしよう。ブルドならハンターで、20の2倍。ウォーリアーならアサシンにチャージして退却し、ロングショットで控えのブルドに40だよ。
  ruling:
    en: Wrecks are checked after each card, so your turn goes on.
    ja: 大破はカードを使うたびに確かめて、そのままターンが続くよ。
