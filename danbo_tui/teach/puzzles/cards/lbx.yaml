# The puzzles' own cards, so that tuning the decks' cards spoils no solution. None has a shipped card's name.
format: 1
game: lbx
set: {id: PUZZLES, name: {en: Puzzle cards, ja: パズル用カード}}
cards:
  - id: GREMLIN
    kind: lbx
    name: {en: Gremlin, ja: グレムリン}
    art: gunner
    attribute: pierce
    color: red
    ap: {0: 1000}
    action: {attributes: [pierce], ap: 1000}
    triggers: [{when: played, effects: [{do: seal, what: function}]}]
  - id: BISON
    kind: lbx
    name: {en: Bison, ja: バイソン}
    art: tank
    attribute: impact
    color: red
    ap: {0: 4000}
    action: {attributes: [impact], ap: 2000}
  - id: DRONE
    kind: lbx
    name: {en: Drone, ja: ドローン}
    art: trooper
    attribute: impact
    color: red
    ap: {0: 3000}
    action: {attributes: [impact], ap: 1000}
  - id: MONARCH
    kind: lbx
    name: {en: Monarch, ja: モナーク}
    art: emperor
    attribute: impact
    color: blue
    ap: {0: 3000}
    action: {attributes: [impact], ap: 1000}
    function: {name: {en: Grand Impact, ja: グランドインパクト}, cost: [impact, any], ap: 5000, damage: 3}
  - id: RAPTOR
    kind: lbx
    name: {en: Raptor, ja: ラプター}
    art: beast
    attribute: impact
    color: red
    ap: {0: 3000}
    action: {attributes: [impact], ap: 3000}
  - id: SENTRY
    kind: lbx
    name: {en: Sentry, ja: セントリー}
    art: swordsman
    attribute: pierce
    color: blue
    ap: {0: 4000}
    action: {attributes: [pierce], ap: 2000}
  - id: OGRE
    kind: lbx
    name: {en: Ogre, ja: オーガ}
    art: bruiser
    attribute: impact
    color: red
    ap: {0: 4000}
    action: {attributes: [impact], ap: 1000}
    ability: {effects: [{do: ap_bonus, amount: 2000, if: [{behind: true}]}]}
  - id: FALCON
    kind: lbx
    name: {en: Falcon, ja: ファルコン}
    art: sniper
    attribute: pierce
    color: red
    ap: {0: 3000}
    action: {attributes: [pierce], ap: 1000}
    function: {name: {en: Homing Shot, ja: ホーミングショット}, cost: [pierce], ap: 4000, damage: 2}
  - id: WIZARD
    kind: lbx
    name: {en: Wizard, ja: ウィザード}
    art: jester
    attribute: slash
    color: red
    ap: {0: 2000}
    action: {attributes: [slash], ap: 1000}
  - id: SWALLOW
    kind: lbx
    name: {en: Swallow, ja: スワロー}
    art: ninja
    attribute: slash
    color: red
    ap: {0: 3000}
    action: {attributes: [slash], ap: 3000}
  - id: SHOGUN
    kind: lbx
    name: {en: Shogun, ja: ショーグン}
    art: samurai
    attribute: slash
    color: blue
    ap: {0: 2000, 1: 4000, 3: 6000}
    action: {attributes: [slash], ap: 2000}
  - id: GOLEM
    kind: lbx
    name: {en: Golem, ja: ゴーレム}
    art: bruiser
    attribute: impact
    color: red
    ap: {0: 5000}
    action: {attributes: [impact], ap: 1000}
  - id: KNIGHT
    kind: lbx
    name: {en: Knight, ja: ナイト}
    art: swordsman
    attribute: slash
    color: blue
    ap: {0: 3000}
    action: {attributes: [slash], ap: 1000}
    function: {name: {en: Cross Slash, ja: クロススラッシュ}, cost: [slash, any], ap: 7000, damage: 3}
  - id: SNEAK-ATTACK
    kind: support
    name: {en: Sneak Attack, ja: ふいうち}
    art: target
    color: red
    action: {attributes: [pierce], ap: 1000}
    effects:
      - {do: ap_bonus, amount: 1000}
      - {do: damage_bonus, amount: 1, if: [{action: none}]}
  - id: POWER-PACK
    kind: support
    name: {en: Power Pack, ja: パワーパック}
    art: battery
    color: blue
    action: {attributes: [slash, pierce], ap: 2000}
    effects: [{do: ap_bonus, amount: 2000}]
  - id: GREAT-MALLET
    kind: support
    name: {en: Great Mallet, ja: 大きなハンマー}
    art: hammer
    color: blue
    action: {attributes: [impact], ap: 1000}
    only: [{en: Monarch, ja: モナーク}]
    effects: [{do: ap_bonus, amount: 1000, per: {count: chance, card: {attribute: impact}}}]
  - id: IRON-WILL
    kind: support
    name: {en: Iron Will, ja: 鉄の意志}
    art: flag
    color: blue
    action: {attributes: [slash], ap: 1000}
    level: 3
    effects: [{do: ap_bonus, amount: 3000}]
  - id: COUNTERBLOW
    kind: support
    name: {en: Counterblow, ja: カウンター}
    art: missile
    color: red
    action: {attributes: [impact], ap: 1000}
    effects: [{do: ap_bonus, amount: 1000}, {do: damage_bonus, amount: 1}]
  - id: TOOLBOX
    kind: support
    name: {en: Toolbox, ja: 工具箱}
    art: wrench
    color: blue
    action: {attributes: [pierce], ap: 1000}
    effects: [{do: move, from: trash, to: deck, amount: 2, card: {kind: lbx}}]
  - id: PLAN-B
    kind: support
    name: {en: Plan B, ja: おくの手}
    art: dice
    color: red
    action: {attributes: [slash], ap: 1000}
    effects: [{do: ap_bonus, amount: 4000, if: [{action: miss}]}]
  - id: DAZZLE
    kind: support
    name: {en: Dazzle, ja: 目くらまし}
    art: smoke
    color: red
    action: {attributes: [pierce], ap: 1000}
    effects: [{do: ap_bonus, target: opponent, amount: -1500}]
  - id: HEX
    kind: support
    name: {en: Hex, ja: のろいの札}
    art: cards
    color: red
    action: {attributes: [slash], ap: 1000}
    only: [{en: Wizard, ja: ウィザード}]
    effects: [{do: mill, target: opponent, amount: 2}]
  - id: BARRICADE
    kind: support
    name: {en: Barricade, ja: バリケード}
    art: shield
    color: red
    action: {attributes: [impact], ap: 1000}
    effects: [{do: damage_bonus, target: opponent, amount: -3, if: [{who: opponent, function: true}]}]
