# The lessons' own cards, so that tuning the shipped ones changes no lesson. None has a shipped card's name.
format: 1
game: lbx
set: {id: LESSONS-L, name: {en: Lessons, ja: レッスン}}
cards:
  - id: LANCER-1
    kind: lbx
    name: {en: Lancer, ja: ランサー}
    attribute: pierce
    color: blue
    ap: {0: 3000, 2: 4000, 4: 5000}
    action: {attributes: [slash, pierce], ap: 3000}
    function: {name: {en: Meteor Thrust, ja: メテオスラスト}, cost: [any], name_cost: [any], ap: 8000, damage: 4}
  - id: LANCER-2
    kind: lbx
    name: {en: Lancer, ja: ランサー}
    attribute: pierce
    color: blue
    ap: {0: 3500, 3: 4500}
    action: {attributes: [pierce], ap: 3000}
    function: {name: {en: Tri-Stab, ja: トリプルヒット}, cost: [pierce], ap: 5000, damage: 2}
  - id: LANCER-3
    kind: lbx
    name: {en: Lancer, ja: ランサー}
    attribute: slash
    color: blue
    ap: {0: 3000, 2: 4000}
    action: {attributes: [slash, pierce], ap: 3000}
    ability: {effects: [{do: ap_bonus, amount: 2000}]}
  - id: TURBO
    kind: lbx
    name: {en: Lancer Turbo, ja: ランサーターボ}
    type: {en: Lancer, ja: ランサー}
    attribute: pierce
    color: blue
    ap: {2: 5000, 4: 6000}
    action: {attributes: [slash], ap: 3000}
  - id: FENCER
    kind: lbx
    name: {en: Fencer, ja: フェンサー}
    attribute: slash
    color: blue
    ap: {0: 3000, 2: 4000, 4: 5000}
    action: {attributes: [slash, pierce], ap: 3000}
    function: {name: {en: Heavy Slash, ja: ヘビースラッシュ}, cost: [slash, any], ap: 7000, damage: 3}
  - id: GUARDIAN
    kind: lbx
    name: {en: Guardian, ja: ガーディアン}
    attribute: pierce
    color: blue
    ap: {0: 4000}
    action: {attributes: [pierce, impact], ap: 3000}
  - id: RONIN
    kind: lbx
    name: {en: Ronin, ja: ローニン}
    attribute: slash
    color: blue
    ap: {0: 2500, 1: 4000, 3: 5500}
    action: {attributes: [slash, pierce], ap: 2000}
  - id: TEAM
    kind: lbx
    name: {en: Spear & Star, ja: ヤリと星}
    team: [{en: Lancer, ja: ランサー}, {en: Ninja, ja: ニンジャ}]
    attribute: pierce
    color: blue
    ap: {0: 3500, 3: 5000}
    action: {attributes: [slash, pierce, impact], ap: 2000}
  - id: NINJA
    kind: lbx
    name: {en: Ninja, ja: ニンジャ}
    attribute: slash
    color: blue
    ap: {0: 3000, 2: 4000}
    action: {attributes: [slash], ap: 3000}
    function: {name: {en: Tornado, ja: たつまき}, cost: [any], ap: 6500, damage: 2}
  - id: COMET
    kind: lbx
    name: {en: Comet, ja: コメット}
    attribute: slash
    color: blue
    ap: {0: 4500}
    action: {attributes: [slash], ap: 2000}
  - id: SCOUT
    kind: lbx
    name: {en: Scout, ja: スカウト}
    attribute: pierce
    color: red
    ap: {0: 3000, 3: 4500}
    action: {attributes: [pierce, impact], ap: 3000}
  - id: DOZER
    kind: lbx
    name: {en: Dozer, ja: ドーザー}
    attribute: impact
    color: red
    ap: {0: 3500}
    action: {attributes: [impact], ap: 3000}
  - id: DOZER-KAI
    kind: lbx
    name: {en: Dozer Kai, ja: ドーザー改}
    type: {en: Dozer, ja: ドーザー}
    attribute: impact
    color: red
    ap: {0: 4000}
    action: {attributes: [impact], ap: 2000}
  - id: VIPER
    kind: lbx
    name: {en: Viper, ja: バイパー}
    attribute: pierce
    color: red
    ap: {0: 4500}
    action: {attributes: [pierce], ap: 2000}
  - id: WOLF
    kind: lbx
    name: {en: Wolf, ja: ウルフ}
    type: {en: Scout, ja: スカウト}
    attribute: pierce
    color: red
    ap: {1: 6000}
    action: {attributes: [pierce], ap: 2000}
  - id: MOTOR
    kind: support
    name: {en: Spare Motor, ja: 予備モーター}
    color: blue
    action: {attributes: [slash, pierce], ap: 3000}
    effects: [{do: ap_bonus, amount: 1500}]
  - id: SPEAR
    kind: support
    name: {en: Long Spear, ja: 長いヤリ}
    color: blue
    only: [{en: Lancer, ja: ランサー}]
    action: {attributes: [pierce], ap: 3500}
    effects: [{do: ap_bonus, amount: 2000}]
  - id: GRIT
    kind: support
    name: {en: True Grit, ja: ど根性}
    color: blue
    level: 3
    action: {attributes: [slash, pierce], ap: 2000}
    effects: [{do: ap_bonus, amount: 3000}]
  - id: SPARK
    kind: support
    name: {en: Blue Spark, ja: 青い火花}
    color: blue
    action: {attributes: [slash, impact], ap: 3000}
    effects: [{do: ap_bonus, amount: 2000, if: {lbx: {color: blue}}}]
  - id: FLARE
    kind: support
    name: {en: Red Flare, ja: レッドフレア}
    color: red
    action: {attributes: [slash, impact], ap: 3000}
    effects: [{do: ap_bonus, amount: 2000, if: {lbx: {color: red}}}]
  - id: HARE
    kind: lbx
    name: {en: Hare, ja: ラビット}
    attribute: slash
    color: blue
    ap: {0: 3500}
    action: {attributes: [slash], ap: 2000}
    ability: {effects: [{do: ap_bonus, amount: 2000, if: {first: true}}]}
  - id: TORTOISE
    kind: lbx
    name: {en: Tortoise, ja: タートル}
    attribute: impact
    color: blue
    ap: {0: 3000}
    action: {attributes: [impact], ap: 2000}
    ability: {effects: [{do: ap_bonus, amount: 2000, if: {first: false}}]}
  - id: SPIKES
    kind: support
    name: {en: Sharp Spikes, ja: するどいトゲ}
    color: blue
    action: {attributes: [pierce], ap: 2000}
    effects: [{do: damage_bonus, amount: 1}]
