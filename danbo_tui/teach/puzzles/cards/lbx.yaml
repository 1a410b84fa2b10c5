# The puzzles' own cards, so that tuning the decks' cards spoils no solution.
format: 1
game: lbx
set: {id: PUZZLES, name: {en: Puzzle cards, ja: パズル用カード}}
cards:
  - id: ASSASSIN
    kind: lbx
    name: {en: Assassin, ja: アサシン}
    attribute: pierce
    color: red
    ap: {0: 1000}
    action: {attributes: [pierce], ap: 1000}
    triggers: [{when: played, effects: [{do: seal, what: function}]}]
  - id: BULDO
    kind: lbx
    name: {en: Buldo, ja: ブルド}
    attribute: impact
    color: red
    ap: {0: 4000}
    action: {attributes: [impact], ap: 2000}
  - id: DEQOO
    kind: lbx
    name: {en: Deqoo, ja: デクー}
    attribute: impact
    color: red
    ap: {0: 3000}
    action: {attributes: [impact], ap: 1000}
  - id: EMPEROR
    kind: lbx
    name: {en: The Emperor, ja: ジ・エンペラー}
    attribute: impact
    color: blue
    ap: {0: 3000}
    action: {attributes: [impact], ap: 1000}
    function: {name: {en: Impact Kaiser, ja: インパクトカイザー}, cost: [impact, any], ap: 5000, damage: 3}
  - id: G-REX
    kind: lbx
    name: {en: G Rex, ja: Gレックス}
    attribute: impact
    color: red
    ap: {0: 3000}
    action: {attributes: [impact], ap: 3000}
  - id: GLADIATOR
    kind: lbx
    name: {en: Gladiator, ja: グラディエーター}
    attribute: pierce
    color: blue
    ap: {0: 4000}
    action: {attributes: [pierce], ap: 2000}
  - id: HAKAI-O
    kind: lbx
    name: {en: Hakai-O, ja: ハカイオー}
    attribute: impact
    color: red
    ap: {0: 4000}
    action: {attributes: [impact], ap: 1000}
    ability: {effects: [{do: ap_bonus, amount: 2000, if: [{behind: true}]}]}
  - id: HUNTER
    kind: lbx
    name: {en: Hunter, ja: ハンター}
    attribute: pierce
    color: red
    ap: {0: 3000}
    action: {attributes: [pierce], ap: 1000}
    function: {name: {en: Stinger Missile, ja: スティンガーミサイル}, cost: [pierce], ap: 4000, damage: 2}
  - id: JOKER
    kind: lbx
    name: {en: Joker, ja: ジョーカー}
    attribute: slash
    color: red
    ap: {0: 2000}
    action: {attributes: [slash], ap: 1000}
  - id: KUNOICHI
    kind: lbx
    name: {en: Kunoichi, ja: クノイチ}
    attribute: slash
    color: red
    ap: {0: 3000}
    action: {attributes: [slash], ap: 3000}
  - id: MUSHA
    kind: lbx
    name: {en: Musha, ja: ムシャ}
    attribute: slash
    color: blue
    ap: {0: 2000, 1: 4000, 3: 6000}
    action: {attributes: [slash], ap: 2000}
  - id: TITAN
    kind: lbx
    name: {en: Titan, ja: タイタン}
    attribute: impact
    color: red
    ap: {0: 5000}
    action: {attributes: [impact], ap: 1000}
  - id: WARRIOR
    kind: lbx
    name: {en: Warrior, ja: ウォーリアー}
    attribute: slash
    color: blue
    ap: {0: 3000}
    action: {attributes: [slash], ap: 1000}
    function: {name: {en: Power Slash, ja: パワースラッシュ}, cost: [slash, any], ap: 7000, damage: 3}
  - id: AMBUSH
    kind: support
    name: {en: Perfect Ambush, ja: まちぶせ作戦}
    color: red
    action: {attributes: [pierce], ap: 1000}
    effects:
      - {do: ap_bonus, amount: 1000}
      - {do: damage_bonus, amount: 1, if: [{action: none}]}
  - id: BATTERY
    kind: support
    name: {en: Fresh Battery, ja: 新しい電池}
    color: blue
    action: {attributes: [slash, pierce], ap: 2000}
    effects: [{do: ap_bonus, amount: 2000}]
  - id: HAMMER
    kind: support
    name: {en: Royal Hammer, ja: 皇帝のハンマー}
    color: blue
    action: {attributes: [impact], ap: 1000}
    only: [{en: The Emperor, ja: ジ・エンペラー}]
    effects: [{do: ap_bonus, amount: 1000, per: {count: chance, card: {attribute: impact}}}]
  - id: NEVER
    kind: support
    name: {en: Never Give Up, ja: あきらめない心}
    color: blue
    action: {attributes: [slash], ap: 1000}
    level: 3
    effects: [{do: ap_bonus, amount: 3000}]
  - id: PAYBACK
    kind: support
    name: {en: Payback, ja: お返しだ！}
    color: red
    action: {attributes: [impact], ap: 1000}
    effects: [{do: ap_bonus, amount: 1000}, {do: damage_bonus, amount: 1}]
  - id: REPAIR
    kind: support
    name: {en: Repair Kit, ja: リペアキット}
    color: blue
    action: {attributes: [pierce], ap: 1000}
    effects: [{do: move, from: trash, to: deck, amount: 2, card: {kind: lbx}}]
  - id: RETRY
    kind: support
    name: {en: Second Try, ja: もう一回！}
    color: red
    action: {attributes: [slash], ap: 1000}
    effects: [{do: ap_bonus, amount: 4000, if: [{action: miss}]}]
  - id: SMOKE
    kind: support
    name: {en: Smoke Bomb, ja: けむり玉}
    color: red
    action: {attributes: [pierce], ap: 1000}
    effects: [{do: ap_bonus, target: opponent, amount: -1500}]
  - id: TAROT
    kind: support
    name: {en: Tarot Reading, ja: タロット占い}
    color: red
    action: {attributes: [slash], ap: 1000}
    only: [{en: Joker, ja: ジョーカー}]
    effects: [{do: mill, target: opponent, amount: 2}]
  - id: WALL
    kind: support
    name: {en: Cardboard Wall, ja: ダンボールの壁}
    color: red
    action: {attributes: [impact], ap: 1000}
    effects: [{do: damage_bonus, target: opponent, amount: -3, if: [{who: opponent, function: true}]}]
