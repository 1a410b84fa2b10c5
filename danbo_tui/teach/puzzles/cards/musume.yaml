# The puzzles' own cards, so that tuning the decks' cards spoils no solution. None has a shipped card's name.
format: 1
game: musume
set: {id: PUZZLES, name: {en: Puzzle cards, ja: パズル用カード}}
cards:
  - id: VALKYRIE
    kind: unit
    name: {en: Valkyrie, ja: ワルキューレ}
    art: knight-helm
    attribute: pierce
    advantage: impact
    hp: 110
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Lance Thrust, ja: ランスづき}, cost: 1, damage: 30}
      - {name: {en: Shield Ram, ja: シールドタックル}, cost: 3, damage: 50}
  - id: SNIPER
    kind: unit
    name: {en: Sniper, ja: スナイパー}
    art: sight-helm
    attribute: pierce
    hp: 90
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Long Shot, ja: ロングショット}
        cost: 2
        damage: 20
        after: [{do: damage, unit: reserve, amount: 40}]
  - id: BISON
    kind: unit
    name: {en: Bison, ja: バイソン}
    art: builder-helm
    attribute: impact
    hp: 130
    retreat: 2
    weapon: ranged
    skills:
      - {name: {en: Bump, ja: ごっつんこ}, cost: 1, damage: 20}
      - {name: {en: Bulldoze, ja: 地ならし}, cost: 3, damage: 60}
  - id: DRONE
    kind: unit
    name: {en: Drone, ja: ドローン}
    art: scout-helm
    attribute: pierce
    hp: 110
    retreat: 1
    weapon: ranged
    skills:
      - {name: {en: Warning Shot, ja: いかく射撃}, cost: 1, damage: 20}
  - id: MONARCH
    kind: unit
    name: {en: Monarch, ja: モナーク}
    art: crown-helm
    attribute: impact
    advantage: slash
    hp: 120
    retreat: 2
    weapon: melee
    skills:
      - {name: {en: Hammer Tap, ja: ハンマータップ}, cost: 1, damage: 20}
      - {name: {en: Crown Smash, ja: クラウンスマッシュ}, cost: 3, damage: 50}
  - id: OGRE
    kind: unit
    name: {en: Ogre, ja: オーガ}
    art: boss-helm
    attribute: slash
    hp: 120
    retreat: 2
    weapon: melee
    skills:
      - {name: {en: Scrap Cutter, ja: スクラップ斬り}, cost: 1, damage: 30}
  - id: FALCON
    kind: unit
    name: {en: Falcon, ja: ファルコン}
    art: wolf-helm
    attribute: pierce
    advantage: impact
    hp: 80
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Homing Shot, ja: ホーミングショット}
        cost: 2
        damage: 20
        after: [{do: damage, unit: reserve, amount: 20}]
  - id: WARDEN
    kind: unit
    name: {en: Warden, ja: ウォーデン}
    art: siren-helm
    attribute: impact
    hp: 110
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Bag Check, ja: 持ち物検査}
        cost: 2
        damage: 10
        after: [{do: draw, target: opponent, amount: 1}]
  - id: WIZARD
    kind: unit
    name: {en: Wizard, ja: ウィザード}
    art: jester-helm
    attribute: slash
    hp: 100
    retreat: 1
    weapon: melee
    skills:
      - name: {en: Pick a Card, ja: 1枚どうぞ}
        cost: 1
        damage: 30
        effects: [{do: judge, win: [{do: damage_bonus, amount: 40}]}]
  - id: MERMAID
    kind: unit
    name: {en: Mermaid, ja: マーメイド}
    art: fin-helm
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
  - id: GOLEM
    kind: unit
    name: {en: Golem, ja: ゴーレム}
    art: horned-helm
    attribute: impact
    hp: 160
    retreat: 3
    weapon: melee
    skills:
      - {name: {en: Ground Stamp, ja: グランドスタンプ}, cost: 3, damage: 60}
  - id: KNIGHT
    kind: unit
    name: {en: Knight, ja: ナイト}
    art: soldier-helm
    attribute: slash
    advantage: pierce
    hp: 100
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Quick Cut, ja: はや斬り}, cost: 1, damage: 20}
      - {name: {en: Cross Slash, ja: クロススラッシュ}, cost: 2, damage: 40}
  - id: SILVER-CAPE
    kind: uniform
    name: {en: Silver Cape, ja: 銀のマント}
    art: cape
    attribute: pierce
    fits: [{en: Valkyrie, ja: ワルキューレ}]
    skills:
      - {name: {en: Silver Lance, ja: シルバーランス}, cost: 3, damage: 70, ex: true}
  - id: IRON-COAT
    kind: uniform
    name: {en: Iron Coat, ja: 鉄のコート}
    art: jacket
    attribute: impact
    fits: [{en: Ogre, ja: オーガ}]
    skills:
      - {name: {en: Mega Cannon, ja: メガキャノン}, cost: 3, damage: 80, ex: true}
  - id: SNEAKERS
    kind: uniform
    name: {en: Sneakers, ja: スニーカー}
    art: jacket
    attribute: slash
    fits: any
    standing: [{do: retreat_cost, amount: -1}]
  - id: WOOL-PONCHO
    kind: uniform
    name: {en: Wool Poncho, ja: 毛糸のポンチョ}
    art: cape
    attribute: slash
    fits: [{en: Falcon, ja: ファルコン}]
    hp: 20
  - id: RED-SASH
    kind: uniform
    name: {en: Red Sash, ja: 赤いたすき}
    art: jacket
    attribute: impact
    fits: any
    damage: 10
  - id: LURE
    kind: strategy
    name: {en: Lure, ja: さそい出し}
    art: dummy
    attribute: slash
    effects: [{do: switch, target: opponent}]
  - id: IRON-WILL
    kind: strategy
    name: {en: Iron Will, ja: 鉄の意志}
    art: flag
    attribute: pierce
    effects: [{do: damage_bonus, amount: 10, per: {count: wrecks}}]
  - id: FIRST-AID
    kind: strategy
    name: {en: First Aid, ja: 応急手当}
    art: wrench
    attribute: impact
    effects: [{do: repair}, {do: heal, amount: 30}]
  - id: TRIPWIRE
    kind: strategy
    name: {en: Tripwire, ja: しかけわな}
    art: bomb
    attribute: impact
    effects: [{do: inflict, state: light}, {do: damage, amount: 10}]
  - id: DAZZLE
    kind: strategy
    name: {en: Dazzle, ja: 目くらまし}
    art: target
    attribute: slash
    effects: [{do: damage_bonus, target: opponent, amount: -20}]
  - id: TEA-PARTY
    kind: strategy
    name: {en: Tea Party, ja: お茶会}
    art: crate
    attribute: pierce
    effects: [{do: draw, amount: 2}, {do: draw, target: opponent, amount: 2}]
  - id: SNOWBALL
    kind: tactic
    name: {en: Snowball, ja: 雪玉}
    art: banana
    attribute: slash
    effects: [{do: judge, win: [{do: damage, amount: 10}]}]
  - id: RELAY
    kind: tactic
    name: {en: Relay, ja: リレー}
    art: battery
    attribute: pierce
    effects: [{do: move_energy, amount: 2}]
  - id: FANFARE
    kind: tactic
    name: {en: Fanfare, ja: ファンファーレ}
    art: flag
    attribute: impact
    effects: [{do: damage_bonus, amount: 10}]
  - id: POWER-SURGE
    kind: tactic
    name: {en: Power Surge, ja: パワーサージ}
    art: battery
    attribute: impact
    effects: [{do: energize}, {do: damage, target: you, amount: 10}, {do: inflict, target: you, state: light}]
  - id: HIGH-FIVE
    kind: tactic
    name: {en: High Five, ja: ハイタッチ}
    art: flag
    attribute: slash
    effects: [{do: switch}]
  - id: DUCT-TAPE
    kind: tactic
    name: {en: Duct Tape, ja: 修理テープ}
    art: medkit
    attribute: impact
    effects: [{do: heal, amount: 20}]
  - id: REBOOT
    kind: tactic
    name: {en: Reboot, ja: 再起動}
    art: booster
    attribute: pierce
    effects: [{do: repair}]
