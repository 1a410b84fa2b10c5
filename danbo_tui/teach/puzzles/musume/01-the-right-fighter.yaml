format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: The right fighter, ja: 相性で勝負}
position:
  turn: 15
  first: p1
  p1:
    deck: [DEQOO, 12 PONCHO]
    hand: [CRY]
    main: {unit: WARRIOR, damage: 30, energy: [2 DEQOO]}
    reserve:
      - {unit: ACHILLES, damage: 40}
  p2:
    deck: [14 PONCHO]
    main: {unit: BULDO, damage: 70, energy: [3 DEQOO]}
    reserve:
      - {unit: HAKAI-O, state: wrecked}
      - {unit: DEQOO, state: wrecked}
puzzle:
  goal: win
  difficulty: easy
  obvious: [use CRY, skill 2]
  rule: M11
  nudge:
    en: Buldo is an Impact unit. Who has the advantage over Impact?
    ja: ブルドの属性は衝だね。衝に有利なのは、だれかな？
  explanation:
    en: >-
      Warrior reaches 50 at best. Charge Achilles and retreat to her: a mere 30 is doubled against Impact, and 60 is
      enough.
    ja: ウォーリアーでは、がんばっても50。アキレスにチャージして、退却で交代しよう。たった30のスキルでも、衝には2倍の60になるよ。
