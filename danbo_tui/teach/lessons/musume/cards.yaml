# The lessons' own cards, so that tuning the shipped ones changes no lesson. None has a shipped card's name.
format: 1
game: musume
set: {id: LESSONS-M, name: {en: Lessons, ja: レッスン}}
cards:
  - id: FENCER
    kind: unit
    name: {en: Fencer, ja: フェンサー}
    attribute: slash
    advantage: pierce
    hp: 100
    retreat: 1
    weapon: melee
    skills: [{name: {en: Quick Cut, ja: はやわざ切り}, cost: 1, damage: 30}]
  - id: LANCER
    kind: unit
    name: {en: Lancer, ja: ランサー}
    attribute: pierce
    advantage: impact
    hp: 110
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Lance Thrust, ja: ランスづき}, cost: 1, damage: 30}
      - {name: {en: Shield Bash, ja: シールドバッシュ}, cost: 2, damage: 50}
  - id: GUNNER
    kind: unit
    name: {en: Gunner, ja: ガンナー}
    attribute: impact
    advantage: slash
    hp: 100
    retreat: 1
    weapon: ranged
    skills: [{name: {en: Big Shot, ja: ビッグショット}, cost: 1, damage: 30}]
  - id: SCOUT
    kind: unit
    name: {en: Scout, ja: スカウト}
    attribute: pierce
    advantage: impact
    hp: 80
    retreat: 1
    weapon: ranged
    skills: [{name: {en: Aimed Shot, ja: ねらいうち}, cost: 1, damage: 30, effects: [{do: inflict, state: light}]}]
  - id: JESTER
    kind: unit
    name: {en: Jester, ja: ジェスター}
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
  - id: TROOPER
    kind: unit
    name: {en: Trooper, ja: トルーパー}
    attribute: pierce
    hp: 110
    retreat: 1
    weapon: ranged
    skills: [{name: {en: Warning Shot, ja: いかく射撃}, cost: 1, damage: 30}]
  - id: CRUSHER
    kind: unit
    name: {en: Crusher, ja: クラッシャー}
    attribute: slash
    hp: 120
    retreat: 2
    weapon: melee
    skills: [{name: {en: Rock Splitter, ja: 岩くだき}, cost: 1, damage: 40}]
  - id: BARONESS
    kind: unit
    name: {en: Baroness, ja: バロネス}
    attribute: impact
    advantage: slash
    hp: 120
    retreat: 2
    weapon: melee
    skills: [{name: {en: Hammer Blow, ja: ハンマーうち}, cost: 1, damage: 30}]
  - id: CAPE
    kind: uniform
    name: {en: Red Cape, ja: 赤いマント}
    attribute: pierce
    fits: [{en: Lancer, ja: ランサー}, {en: Fencer, ja: フェンサー}]
    hp: 20
    skills: [{name: {en: Meteor Thrust, ja: メテオスラスト}, cost: 2, damage: 70, ex: true}]
  - {id: JACKET, kind: uniform, name: {en: Team Jacket, ja: ジャンパー}, attribute: slash, fits: any, hp: 10}
  - {id: STUDY, kind: strategy, name: {en: Study Hour, ja: 勉強会}, attribute: slash, effects: [{do: draw, amount: 2}]}
  - {id: CHEER, kind: tactic, name: {en: Big Cheer, ja: エール}, attribute: impact, effects: [{do: damage_bonus, amount: 10}]}
  - {id: BANDAGE, kind: tactic, name: {en: Bandage, ja: ばんそうこう}, attribute: slash, effects: [{do: repair}]}
  - id: MARBLE
    kind: tactic
    name: {en: Loose Marble, ja: ビー玉}
    attribute: pierce
    effects: [{do: inflict, state: light}]
  - {id: LID, kind: strategy, name: {en: Pot Lid, ja: なべのふた}, attribute: impact, effects: [{do: guard, amount: 20, against: melee}]}
  - {id: UMBRELLA, kind: strategy, name: {en: Umbrella, ja: 大きなかさ}, attribute: pierce, effects: [{do: guard, amount: 30, against: ranged}]}
  - {id: SNACK, kind: strategy, name: {en: Rice Ball, ja: おにぎり}, attribute: slash, effects: [{do: heal, amount: 10}]}
  - id: OPENING
    kind: tactic
    name: {en: Wide Open, ja: すきあり}
    attribute: slash
    effects: [{do: damage_bonus, amount: 30, if: {who: opponent, state: [light, medium]}}]
