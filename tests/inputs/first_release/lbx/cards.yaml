# The lessons' own cards, so that tuning the shipped ones changes no lesson.
format: 1
game: lbx
set: {id: LESSONS-L, name: {en: Lessons, ja: レッスン}}
cards:
  - id: ACHILLES
    kind: lbx
    name: {en: Achilles, ja: アキレス}
    attribute: pierce
    color: blue
    ap: {0: 3000, 2: 4000, 4: 5000}
    action: {attributes: [slash, pierce], ap: 3000}
    function: {name: {en: Lightning Lance, ja: ライトニングランス}, cost: [any], name_cost: [any], ap: 8000, damage: 4}
  - id: TRIDENT
    kind: lbx
    name: {en: Achilles, ja: アキレス}
    attribute: pierce
    color: blue
    ap: {0: 3500, 3: 4500}
    action: {attributes: [pierce], ap: 3000}
    function: {name: {en: Trident, ja: トライデント}, cost: [pierce], ap: 5000, damage: 2}
  - id: SHIELD
    kind: lbx
    name: {en: Achilles, ja: アキレス}
    attribute: slash
    color: blue
    ap: {0: 3000, 2: 4000}
    action: {attributes: [slash, pierce], ap: 3000}
    ability: {effects: [{do: ap_bonus, amount: 2000}]}
  - id: V-MODE
    kind: lbx
    name: {en: Achilles V Mode, ja: アキレスVモード}
    type: {en: Achilles, ja: アキレス}
    attribute: pierce
    color: blue
    ap: {2: 5000, 4: 6000}
    action: {attributes: [slash], ap: 3000}
  - id: WARRIOR
    kind: lbx
    name: {en: Warrior, ja: ウォーリアー}
    attribute: slash
    color: blue
    ap: {0: 3000, 2: 4000, 4: 5000}
    action: {attributes: [slash, pierce], ap: 3000}
    function: {name: {en: Power Slash, ja: パワースラッシュ}, cost: [slash, any], ap: 7000, damage: 3}
  - id: GLADIATOR
    kind: lbx
    name: {en: Gladiator, ja: グラディエーター}
    attribute: pierce
    color: blue
    ap: {0: 4000}
    action: {attributes: [pierce, impact], ap: 3000}
  - id: MUSHA
    kind: lbx
    name: {en: Musha, ja: ムシャ}
    attribute: slash
    color: blue
    ap: {0: 2500, 1: 4000, 3: 5500}
    action: {attributes: [slash, pierce], ap: 2000}
  - id: TEAM
    kind: lbx
    name: {en: Lance & Kunai, ja: ヤリとクナイ}
    team: [{en: Achilles, ja: アキレス}, {en: Kunoichi, ja: クノイチ}]
    attribute: pierce
    color: blue
    ap: {0: 3500, 3: 5000}
    action: {attributes: [slash, pierce, impact], ap: 2000}
  - id: KUNOICHI
    kind: lbx
    name: {en: Kunoichi, ja: クノイチ}
    attribute: slash
    color: blue
    ap: {0: 3000, 2: 4000}
    action: {attributes: [slash], ap: 3000}
    function: {name: {en: Whirlwind, ja: つむじ風}, cost: [any], ap: 6500, damage: 2}
  - id: PANDORA
    kind: lbx
    name: {en: Pandora, ja: パンドラ}
    attribute: slash
    color: blue
    ap: {0: 4500}
    action: {attributes: [slash], ap: 2000}
  - id: HUNTER
    kind: lbx
    name: {en: Hunter, ja: ハンター}
    attribute: pierce
    color: red
    ap: {0: 3000, 3: 4500}
    action: {attributes: [pierce, impact], ap: 3000}
  - id: BULDO
    kind: lbx
    name: {en: Buldo, ja: ブルド}
    attribute: impact
    color: red
    ap: {0: 3500}
    action: {attributes: [impact], ap: 3000}
  - id: BULDO-KAI
    kind: lbx
    name: {en: Buldo Kai, ja: ブルド改}
    type: {en: Buldo, ja: ブルド}
    attribute: impact
    color: red
    ap: {0: 4000}
    action: {attributes: [impact], ap: 2000}
  - id: ASSASSIN
    kind: lbx
    name: {en: Assassin, ja: アサシン}
    attribute: pierce
    color: red
    ap: {0: 4500}
    action: {attributes: [pierce], ap: 2000}
  - id: FENRIR
    kind: lbx
    name: {en: Fenrir, ja: フェンリル}
    type: {en: Hunter, ja: ハンター}
    attribute: pierce
    color: red
    ap: {1: 6000}
    action: {attributes: [pierce], ap: 2000}
  - id: BATTERY
    kind: support
    name: {en: Fresh Battery, ja: 新しい電池}
    color: blue
    action: {attributes: [slash, pierce], ap: 3000}
    effects: [{do: ap_bonus, amount: 1500}]
  - id: LANCE
    kind: support
    name: {en: Achilles Lance, ja: アキレスランス}
    color: blue
    only: [{en: Achilles, ja: アキレス}]
    action: {attributes: [pierce], ap: 3500}
    effects: [{do: ap_bonus, amount: 2000}]
  - id: NEVER
    kind: support
    name: {en: Never Give Up, ja: あきらめない心}
    color: blue
    level: 3
    action: {attributes: [slash, pierce], ap: 2000}
    effects: [{do: ap_bonus, amount: 3000}]
  - id: STREAK
    kind: support
    name: {en: Blue Streak, ja: 青いいなずま}
    color: blue
    action: {attributes: [slash, impact], ap: 3000}
    effects: [{do: ap_bonus, amount: 2000, if: {lbx: {color: blue}}}]
  - id: ALERT
    kind: support
    name: {en: Red Alert, ja: レッドアラート}
    color: red
    action: {attributes: [slash, impact], ap: 3000}
    effects: [{do: ap_bonus, amount: 2000, if: {lbx: {color: red}}}]
