# Cards with triggers, abilities and standing effects that reach other units.
format: 1
game: musume
set: {id: TRIGGERS, name: {en: Triggers and abilities, ja: 能力のカード}}
cards:
  # As often as one likes, shifts damage between one's own units. Its skill may confuse.
  - id: TRIGGERS-01
    kind: unit
    name: {en: Juggler, ja: ジャグラー}
    attribute: pierce
    hp: 80
    retreat: 3
    weapon: ranged
    abilities:
      - name: {en: Share the Load, ja: かた代わり}
        repeatable: true
        unless: {unit: this, ailment: [sleep, confusion, paralysis]}
        effects: {do: move_damage, amount: 10, unit: any, to: any, safely: true}
    skills:
      - {name: {en: Dazzle, ja: 目くらまし}, cost: 3, damage: 30, after: {do: judge, win: {do: afflict, ailment: confusion}}}
  # As often as one likes, gives a unit a card from the hand as energy. Its skill grows with spare energy, up to a limit.
  - id: TRIGGERS-02
    kind: unit
    name: {en: Tanker, ja: タンカー}
    attribute: impact
    hp: 100
    retreat: 3
    weapon: ranged
    abilities:
      - name: {en: Refuel, ja: 補給}
        repeatable: true
        unless: {unit: this, ailment: [sleep, confusion, paralysis]}
        effects: {do: energize, from: hand, unit: any, only: {attribute: impact}}
    skills:
      - name: {en: Full Pressure, ja: フルプレッシャー}
        cost: 3
        damage: 40
        effects: {do: damage_bonus, amount: 10, per: {count: energy, beyond: 3, max: 2}}
  # Hurts whoever damages it, even as it falls, unless it is in an ailment.
  - id: TRIGGERS-03
    kind: unit
    name: {en: Brawler, ja: ブロウラー}
    attribute: impact
    hp: 100
    retreat: 3
    weapon: melee
    triggers:
      - when: damaged
        unless: {unit: this, ailment: [sleep, confusion, paralysis]}
        effects: {do: damage, amount: 10, unit: attacker}
    skills: [{name: {en: Throw, ja: 大投げ}, cost: 4, damage: 60}]
  # As often as one likes, shifts energy between one's own units.
  - id: TRIGGERS-04
    kind: unit
    name: {en: Switchboard, ja: スイッチボード}
    attribute: slash
    hp: 100
    retreat: 2
    weapon: ranged
    abilities:
      - name: {en: Reroute, ja: つなぎかえ}
        repeatable: true
        unless: {unit: this, ailment: [sleep, confusion, paralysis]}
        effects: {do: move_energy, unit: any, to: any}
    skills: [{name: {en: Arc, ja: アーク}, cost: 4, damage: 60}]
  # In the main field, hurts whoever damages it.
  - id: TRIGGERS-05
    kind: unit
    name: {en: Burr, ja: バー}
    attribute: slash
    hp: 60
    retreat: 1
    weapon: melee
    triggers: [{when: damaged, where: main, effects: {do: damage, amount: 10, unit: attacker}}]
    skills: [{name: {en: Poke, ja: ひと突き}, cost: 2, damage: 20}]
  # The same on a bigger unit.
  - id: TRIGGERS-06
    kind: unit
    name: {en: Bramble, ja: ブランブル}
    attribute: slash
    hp: 110
    retreat: 2
    weapon: melee
    triggers: [{when: damaged, where: main, effects: {do: damage, amount: 30, unit: attacker}}]
    skills: [{name: {en: Lash, ja: ラッシュ}, cost: 3, damage: 50}]
  # Stays in play, and cuts everyone's retreat cost.
  - id: TRIGGERS-07
    kind: tactic
    name: {en: Waxed Floor, ja: すべるゆか}
    attribute: pierce
    standing: {do: retreat_cost, amount: -1, reach: all}
  # Its wearer may inherit an energy when the main unit falls.
  - id: TRIGGERS-08
    kind: uniform
    name: {en: Relay Sash, ja: たすき}
    attribute: pierce
    fits: any
    triggers: [{when: main_falls, where: reserve, optional: true, effects: {do: move_energy, unit: main, to: this}}]
