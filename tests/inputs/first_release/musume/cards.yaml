# The lessons' own cards, so that tuning the shipped ones changes no lesson.
format: 1
game: musume
set: {id: LESSONS-M, name: {en: Lessons, ja: レッスン}}
cards:
  - id: WARRIOR
    kind: unit
    name: {en: Warrior, ja: ウォーリアー}
    attribute: slash
    advantage: pierce
    hp: 100
    retreat: 1
    weapon: melee
    skills: [{name: {en: Quick Cut, ja: はやわざ切り}, cost: 1, damage: 30}]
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
      - {name: {en: Shield Rush, ja: シールドラッシュ}, cost: 2, damage: 50}
  - id: BUSTER
    kind: unit
    name: {en: Buster, ja: バスター}
    attribute: impact
    advantage: slash
    hp: 100
    retreat: 1
    weapon: ranged
    skills: [{name: {en: Big Shot, ja: ビッグショット}, cost: 1, damage: 30}]
  - id: HUNTER
    kind: unit
    name: {en: Hunter, ja: ハンター}
    attribute: pierce
    advantage: impact
    hp: 80
    retreat: 1
    weapon: ranged
    skills: [{name: {en: Aimed Shot, ja: ねらいうち}, cost: 1, damage: 30, effects: [{do: inflict, state: light}]}]
  - id: JOKER
    kind: unit
    name: {en: Joker, ja: ジョーカー}
    attribute: slash
    advantage: pierce
    hp: 100
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Scythe, ja: 大きなカマ}, cost: 1, damage: 30}
      - name: {en: Wild Card, ja: ワイルドカード}
        cost: 1
        damage: 20
        effects: [{do: judge, win: [{do: damage_bonus, amount: 40}]}]
  - id: DEQOO
    kind: unit
    name: {en: Deqoo, ja: デクー}
    attribute: pierce
    hp: 110
    retreat: 1
    weapon: ranged
    skills: [{name: {en: Warning Shot, ja: いかく射撃}, cost: 1, damage: 30}]
  - id: HAKAI-O
    kind: unit
    name: {en: Hakai-O, ja: ハカイオー}
    attribute: slash
    hp: 120
    retreat: 2
    weapon: melee
    skills: [{name: {en: Rock Splitter, ja: 岩くだき}, cost: 1, damage: 40}]
  - id: EMPEROR
    kind: unit
    name: {en: The Emperor, ja: ジ・エンペラー}
    attribute: impact
    advantage: slash
    hp: 120
    retreat: 2
    weapon: melee
    skills: [{name: {en: Hammer Blow, ja: ハンマーうち}, cost: 1, damage: 30}]
  - id: CAPE
    kind: uniform
    name: {en: Hero's Cape, ja: 勇者のマント}
    attribute: pierce
    fits: [{en: Achilles, ja: アキレス}, {en: Warrior, ja: ウォーリアー}]
    hp: 20
    skills: [{name: {en: Lightning Lance, ja: ライトニングランス}, cost: 2, damage: 70, ex: true}]
  - {id: JACKET, kind: uniform, name: {en: Track Jacket, ja: ジャージ}, attribute: slash, fits: any, hp: 10}
  - {id: BRIEFING, kind: strategy, name: {en: Briefing, ja: 作戦会議}, attribute: slash, effects: [{do: draw, amount: 2}]}
  - {id: CRY, kind: tactic, name: {en: Battle Cry, ja: かけ声}, attribute: impact, effects: [{do: damage_bonus, amount: 10}]}
  - {id: TAPE, kind: tactic, name: {en: Sticky Tape, ja: ガムテープ}, attribute: slash, effects: [{do: repair}]}
  - id: BANANA
    kind: tactic
    name: {en: Banana Peel, ja: バナナの皮}
    attribute: pierce
    effects: [{do: inflict, state: light}]
