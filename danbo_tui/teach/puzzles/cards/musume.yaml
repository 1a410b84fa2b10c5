# The puzzles' own cards, so that tuning the decks' cards spoils no solution.
format: 1
game: musume
set: {id: PUZZLES, name: {en: Puzzle cards, ja: パズル用カード}}
cards:
  - id: ACHILLES
    kind: unit
    name: {en: Achilles, ja: アキレス}
    attribute: pierce
    advantage: impact
    hp: 110
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Lance Thrust, ja: ランスづき}, cost: 1, damage: 30}
      - {name: {en: Shield Rush, ja: シールドラッシュ}, cost: 3, damage: 50}
  - id: ASSASSIN
    kind: unit
    name: {en: Assassin, ja: アサシン}
    attribute: pierce
    hp: 90
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Long Shot, ja: ロングショット}
        cost: 2
        damage: 20
        after: [{do: damage, unit: reserve, amount: 40}]
  - id: BULDO
    kind: unit
    name: {en: Buldo, ja: ブルド}
    attribute: impact
    hp: 130
    retreat: 2
    weapon: ranged
    skills:
      - {name: {en: Bump, ja: ごっつんこ}, cost: 1, damage: 20}
      - {name: {en: Bulldoze, ja: 地ならし}, cost: 3, damage: 60}
  - id: DEQOO
    kind: unit
    name: {en: Deqoo, ja: デクー}
    attribute: pierce
    hp: 110
    retreat: 1
    weapon: ranged
    skills:
      - {name: {en: Warning Shot, ja: いかく射撃}, cost: 1, damage: 20}
  - id: EMPEROR
    kind: unit
    name: {en: The Emperor, ja: ジ・エンペラー}
    attribute: impact
    advantage: slash
    hp: 120
    retreat: 2
    weapon: melee
    skills:
      - {name: {en: Hammer Tap, ja: ハンマータップ}, cost: 1, damage: 20}
      - {name: {en: Royal Smash, ja: ロイヤルスマッシュ}, cost: 3, damage: 50}
  - id: HAKAI-O
    kind: unit
    name: {en: Hakai-O, ja: ハカイオー}
    attribute: slash
    hp: 120
    retreat: 2
    weapon: melee
    skills:
      - {name: {en: Scrap Cutter, ja: スクラップ斬り}, cost: 1, damage: 30}
  - id: HUNTER
    kind: unit
    name: {en: Hunter, ja: ハンター}
    attribute: pierce
    advantage: impact
    hp: 80
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Stinger Missile, ja: スティンガーミサイル}
        cost: 2
        damage: 20
        after: [{do: damage, unit: reserve, amount: 20}]
  - id: INVIT
    kind: unit
    name: {en: Invit, ja: インビット}
    attribute: impact
    hp: 110
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Bag Check, ja: 持ち物検査}
        cost: 2
        damage: 10
        after: [{do: draw, target: opponent, amount: 1}]
  - id: JOKER
    kind: unit
    name: {en: Joker, ja: ジョーカー}
    attribute: slash
    hp: 100
    retreat: 1
    weapon: melee
    skills:
      - name: {en: Pick a Card, ja: 一枚どうぞ}
        cost: 1
        damage: 30
        effects: [{do: judge, win: [{do: damage_bonus, amount: 40}]}]
  - id: NAZU
    kind: unit
    name: {en: Nazu, ja: ナズー}
    attribute: impact
    hp: 100
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Water Jet, ja: 水でっぽう}
        cost: 1
        damage: 10
        effects: [{do: inflict, state: light}]
      - {name: {en: Whirlpool, ja: うずしお}, cost: 2, damage: 40}
  - id: TITAN
    kind: unit
    name: {en: Titan, ja: タイタン}
    attribute: impact
    hp: 160
    retreat: 3
    weapon: melee
    skills:
      - {name: {en: Ground Stamp, ja: グランドスタンプ}, cost: 3, damage: 60}
  - id: WARRIOR
    kind: unit
    name: {en: Warrior, ja: ウォーリアー}
    attribute: slash
    advantage: pierce
    hp: 100
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Quick Cut, ja: はや斬り}, cost: 1, damage: 20}
      - {name: {en: Power Slash, ja: パワースラッシュ}, cost: 2, damage: 40}
  - id: CAPE
    kind: uniform
    name: {en: Hero's Cape, ja: 勇者のマント}
    attribute: pierce
    fits: [{en: Achilles, ja: アキレス}]
    skills:
      - {name: {en: Lightning Lance, ja: ライトニングランス}, cost: 3, damage: 70, ex: true}
  - id: COAT
    kind: uniform
    name: {en: Boss's Coat, ja: 番長の学ラン}
    attribute: impact
    fits: [{en: Hakai-O, ja: ハカイオー}]
    skills:
      - {name: {en: Gaoh Cannon, ja: 我王砲}, cost: 3, damage: 80, ex: true}
  - id: JACKET
    kind: uniform
    name: {en: Track Jacket, ja: ジャージ}
    attribute: slash
    fits: any
    standing: [{do: retreat_cost, amount: -1}]
  - id: PONCHO
    kind: uniform
    name: {en: Scout's Poncho, ja: 見はりのポンチョ}
    attribute: slash
    fits: [{en: Hunter, ja: ハンター}]
    hp: 20
  - id: SASH
    kind: uniform
    name: {en: Captain's Sash, ja: 隊長のたすき}
    attribute: impact
    fits: any
    damage: 10
  - id: DECOY
    kind: strategy
    name: {en: Decoy, ja: おとり作戦}
    attribute: slash
    effects: [{do: switch, target: opponent}]
  - id: NEVER
    kind: strategy
    name: {en: Never Give Up, ja: あきらめない}
    attribute: pierce
    effects: [{do: damage_bonus, amount: 10, per: {count: wrecks}}]
  - id: PIT-STOP
    kind: strategy
    name: {en: Pit Stop, ja: ピットイン}
    attribute: impact
    effects: [{do: repair}, {do: heal, amount: 30}]
  - id: PITFALL
    kind: strategy
    name: {en: Pitfall, ja: 落とし穴}
    attribute: impact
    effects: [{do: inflict, state: light}, {do: damage, amount: 10}]
  - id: SMOKE
    kind: strategy
    name: {en: Smoke Bomb, ja: けむり玉}
    attribute: slash
    effects: [{do: damage_bonus, target: opponent, amount: -20}]
  - id: TEA
    kind: strategy
    name: {en: Tea Break, ja: おやつの時間}
    attribute: pierce
    effects: [{do: draw, amount: 2}, {do: draw, target: opponent, amount: 2}]
  - id: BANANA
    kind: tactic
    name: {en: Banana Peel, ja: バナナの皮}
    attribute: slash
    effects: [{do: judge, win: [{do: damage, amount: 10}]}]
  - id: BATON
    kind: tactic
    name: {en: Baton Pass, ja: バトンパス}
    attribute: pierce
    effects: [{do: move_energy, amount: 2}]
  - id: CRY
    kind: tactic
    name: {en: Battle Cry, ja: かけ声}
    attribute: impact
    effects: [{do: damage_bonus, amount: 10}]
  - id: OVERCHARGE
    kind: tactic
    name: {en: Overcharge, ja: オーバーチャージ}
    attribute: impact
    effects: [{do: energize}, {do: damage, target: you, amount: 10}, {do: inflict, target: you, state: light}]
  - id: TAG
    kind: tactic
    name: {en: Tag In, ja: 選手交代}
    attribute: slash
    effects: [{do: switch}]
  - id: TAPE
    kind: tactic
    name: {en: Sticky Tape, ja: ガムテープ}
    attribute: impact
    effects: [{do: heal, amount: 20}]
  - id: V-MODE
    kind: tactic
    name: {en: V Mode, ja: Vモード}
    attribute: pierce
    effects: [{do: repair}]
