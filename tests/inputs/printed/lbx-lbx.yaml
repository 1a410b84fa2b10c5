# Cards of ours that do what a sample of printed cards does.
format: 1
game: lbx
set: {id: LBX-SAMPLE, name: Sample machines}
cards:
  # From the gauge it boosts any LBX, and on demand one with either of two words in its name.
  - id: LBX-01
    kind: lbx
    name: {en: Signal Wren, ja: シグナルレン}
    color: red
    action: {attributes: [pierce], ap: 1000}
    type: Scout
    attribute: pierce
    ap: {0: 1000}
    assist:
      standing: {do: ap_bonus, amount: 500}
      ability: {effects: {do: ap_bonus, amount: 1000, if: {lbx: {name_contains: [Fox, Owl]}}}}
  # Unopposed, it boosts the next LBX. Losing to a low-level foe, it sends that foe under its deck.
  - id: LBX-02
    kind: lbx
    name: {en: Tin Fox, ja: ティンフォックス}
    color: blue
    action: {attributes: [impact], ap: 1000}
    type: Scout
    attribute: impact
    ap: {0: 2000, 2: 3000}
    triggers:
      - {when: wins, effects: {do: ap_bonus, amount: 1000, turn: next, if: {who: opponent, has_lbx: false}}}
      - {when: loses, effects: {do: send_lbx, target: opponent, to: deck, if: {who: opponent, lbx: {level: {max: 0}}}}}
  # When played, it may pay 2 to fetch an LBX of one type.
  - id: LBX-03
    kind: lbx
    name: {en: Paper Owl, ja: ペーパーアウル}
    color: red
    action: {attributes: [slash], ap: 1000}
    type: Scout
    attribute: slash
    ap: {0: 2000, 2: 3000}
    triggers:
      when: played
      effects: {do: may_pay, pay: {from: chance, amount: 2}, then: {do: move, from: deck, to: hand, card: {name: Scout}}}
  # No text.
  - id: LBX-04
    kind: lbx
    name: {en: Plain Mole, ja: プレーンモール}
    color: blue
    action: {attributes: [pierce], ap: 1000}
    type: Scout
    attribute: pierce
    ap: {0: 3000}
  # With a named support in use it grows by the foe's level. Losing, it may pay a card to come back.
  - id: LBX-05
    kind: lbx
    name: {en: Comet Fox, ja: コメットフォックス}
    color: red
    action: {attributes: [impact], ap: 1000}
    type: Scout
    attribute: impact
    ap: {0: 2000, 2: 3000}
    standing: {do: ap_bonus, amount: 1000, per: {count: lbx_level, who: opponent}, if: {support: {name: Tailwind}}}
    triggers: {when: loses, effects: {do: may_pay, pay: {from: hand}, then: {do: send_lbx, to: hand}}}
  # A bonus when first.
  - id: LBX-06
    kind: lbx
    name: {en: Early Lark, ja: アーリーラーク}
    color: blue
    action: {attributes: [slash], ap: 1000}
    type: Scout
    attribute: slash
    ap: {0: 2000, 2: 3000}
    standing: {do: ap_bonus, amount: 1000, if: {first: true}}
  # A bonus if an ally in the gauge has either of two names.
  - id: LBX-07
    kind: lbx
    name: {en: Loyal Hound, ja: ロイヤルハウンド}
    color: red
    action: {attributes: [pierce], ap: 1000}
    type: Guard
    attribute: pierce
    ap: {0: 2000, 2: 3000}
    standing: {do: ap_bonus, amount: 1500, if: {chance: {min: 1, card: {name: [Tin Fox, Paper Owl]}}}}
  # From level 2, it pays 1 for a large bonus.
  - id: LBX-08
    kind: support
    name: {en: Last Spring, ja: ラストスプリング}
    color: blue
    action: {attributes: [impact], ap: 2000}
    level: 2
    pay: {from: chance}
    effects: {do: ap_bonus, amount: 4000}
  # A bonus when played.
  - id: LBX-09
    kind: lbx
    name: {en: Quick Hare, ja: クイックヘア}
    color: red
    action: {attributes: [slash], ap: 1000}
    type: Scout
    attribute: slash
    ap: {0: 2000, 2: 3000}
    triggers: {when: played, effects: {do: ap_bonus, amount: 1000}}
  # A bonus with 2 allies of a type. The foe deals less, and can't use support.
  - id: LBX-10
    kind: lbx
    name: {en: Gate Bear, ja: ゲートベア}
    color: blue
    action: {attributes: [pierce], ap: 1000}
    type: Guard
    attribute: pierce
    ap: {2: 4000}
    standing:
      - {do: ap_bonus, amount: 1000, if: {chance: {min: 2, card: {name: Scout}}}}
      - {do: damage_bonus, amount: -1, target: opponent}
    triggers: {when: played, effects: {do: seal, what: support}}
  # A large bonus for one type.
  - id: LBX-11
    kind: support
    name: {en: Scout Pack, ja: スカウトパック}
    color: red
    action: {attributes: [impact], ap: 2000}
    effects: {do: ap_bonus, amount: 3000, if: {lbx: {name: Scout}}}
  # A card, a bonus and more damage.
  - id: LBX-12
    kind: support
    name: {en: Tailwind, ja: テイルウインド}
    color: blue
    action: {attributes: [slash], ap: 2000}
    effects: [{do: draw, amount: 1}, {do: ap_bonus, amount: 1000}, {do: damage_bonus, amount: 1}]
  # 2 more damage.
  - id: LBX-13
    kind: support
    name: {en: Heavy Blow, ja: ヘビーブロー}
    color: red
    action: {attributes: [pierce], ap: 2000}
    effects: {do: damage_bonus, amount: 2}
  # A bonus with at most 1 ally.
  - id: LBX-14
    kind: lbx
    name: {en: Lone Lynx, ja: ローンリンクス}
    color: blue
    action: {attributes: [impact], ap: 1000}
    type: Scout
    attribute: impact
    ap: {0: 2000, 2: 3000}
    standing: {do: ap_bonus, amount: 1500, if: {chance: {max: 1}}}
  # No text.
  - id: LBX-15
    kind: lbx
    name: {en: Plain Boar, ja: プレーンボア}
    color: red
    action: {attributes: [slash], ap: 1000}
    type: Guard
    attribute: slash
    ap: {1: 4000}
  # No text.
  - id: LBX-16
    kind: lbx
    name: {en: Plain Stag, ja: プレーンスタッグ}
    color: blue
    action: {attributes: [pierce], ap: 1000}
    type: Guard
    attribute: pierce
    ap: {2: 5000}
  # From the gauge it boosts an LBX by that one's level, and a little on demand.
  - id: LBX-17
    kind: lbx
    name: {en: Relay Crane, ja: リレークレーン}
    color: red
    action: {attributes: [impact], ap: 1000}
    type: Scout
    attribute: impact
    ap: {1: 2000}
    assist:
      standing: {do: ap_bonus, amount: 500, per: {count: lbx_level}}
      ability: {effects: {do: ap_bonus, amount: 500}}
  # With 2 allies of a type, a bonus and a paid comeback. From the gauge, a bonus when an ally is played.
  - id: LBX-18
    kind: lbx
    name: {en: Pack Wolf, ja: パックウルフ}
    color: blue
    action: {attributes: [slash], ap: 1000}
    type: Scout
    attribute: slash
    ap: {0: 2000, 2: 3000}
    standing: {do: ap_bonus, amount: 1000, if: {chance: {min: 2, card: {name: Scout}}}}
    triggers:
      when: loses
      effects: {do: may_pay, pay: {from: hand}, then: {do: send_lbx, to: hand}, if: {chance: {min: 2, card: {name: Scout}}}}
    assist: {triggers: {when: played, effects: {do: ap_bonus, amount: 500}}}
  # No text.
  - id: LBX-19
    kind: lbx
    name: {en: Plain Ox, ja: プレーンオックス}
    color: red
    action: {attributes: [pierce], ap: 1000}
    type: Guard
    attribute: pierce
    ap: {3: 6000}
  # A bonus and damage. Turned over as an action, it may get an LBX back.
  - id: LBX-20
    kind: support
    name: {en: Second Wind, ja: セカンドウインド}
    color: blue
    action: {attributes: [impact], ap: 2000}
    effects: [{do: ap_bonus, amount: 1000}, {do: damage_bonus, amount: 1}]
    triggers: {when: turned_over, effects: {do: move, from: trash, to: hand, card: {kind: lbx}, optional: true}}
  # On losing, its player loses one more deck card.
  - id: LBX-21
    kind: lbx
    name: {en: Rash Ram, ja: ラッシュラム}
    color: red
    action: {attributes: [slash], ap: 1000}
    type: Scout
    attribute: slash
    ap: {0: 4000}
    triggers: {when: loses, effects: {do: mill, amount: 1}}
  # A bonus when second, and one with 5 or more in hand.
  - id: LBX-22
    kind: lbx
    name: {en: Late Heron, ja: レイトヘロン}
    color: blue
    action: {attributes: [pierce], ap: 1000}
    type: Scout
    attribute: pierce
    ap: {0: 2000, 2: 3000}
    standing:
      - {do: ap_bonus, amount: 1000, if: {first: false}}
      - {do: ap_bonus, amount: 1000, if: {hand: {min: 5}}}
