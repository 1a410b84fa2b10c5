# Cards for deck builders: each asks a question, or goes on working from a gauge.
format: 1
game: lbx
set: {id: FAN1, name: {en: First Clash, ja: ファースト・クラッシュ}}
cards:
  - id: FAN1-101
    kind: lbx
    name: {en: Odin, ja: オーディーン}
    attribute: slash
    color: blue
    ap: {0: 3500, 3: 4500}
    action: {attributes: [pierce], ap: 4000}
    ability:
      pay: [{from: deck}]
      effects:
        - {do: ap_bonus, amount: 2000}
        - {do: send_lbx, to: hand}
    rarity: R
    flavor:
      en: It never lands. It only visits.
      ja: 着陸はしない。ちょっと立ち寄るだけ。

  - id: FAN1-102
    kind: lbx
    name: {en: G Rex, ja: Gレックス}
    attribute: impact
    color: red
    ap: {0: 2000, 3: 4000}
    action: {attributes: [slash, pierce], ap: 3000}
    assist:
      from: [level]
      ability:
        pay: [{from: deck}]
        effects:
          - {do: ap_bonus, amount: 1000}
    rarity: U
    flavor:
      en: Knocked out, it roars advice from the bench.
      ja: 負けたあとも、ベンチからほえている。

  - id: FAN1-103
    kind: lbx
    name: {en: Deqoo Kai, ja: デクー改}
    type: {en: Deqoo, ja: デクー}
    attribute: pierce
    color: red
    ap: {0: 3500, 3: 4500}
    action: {attributes: [slash, impact], ap: 3000}
    assist:
      from: [chance, level]
      standing:
        - {do: ap_bonus, amount: 500, if: [{lbx: {name: {en: Deqoo, ja: デクー}}}]}
    rarity: U
    flavor:
      en: Off duty, it holds the ladder for the others.
      ja: 休みの日は、仲間のはしごをおさえる係。

  - id: FAN1-104
    kind: lbx
    name: {en: Joker, ja: ジョーカー}
    attribute: pierce
    color: red
    ap: {0: 3500, 3: 5000}
    action: {attributes: [slash, impact], ap: 3000}
    triggers:
      - when: wins
        effects:
          - do: choose_one
            target: opponent
            options:
              - effects: [{do: mill, target: opponent, amount: 1}]
              - effects: [{do: ap_bonus, amount: 2500, turn: next}]
    rarity: R
    flavor:
      en: Left hand or right hand? Both are bad news.
      ja: 右手と左手、どっちにする？ どっちもハズレだけど。

  - id: FAN1-105
    kind: support
    name: {en: Pocket Toolkit, ja: ポケット工具}
    color: blue
    action: {attributes: [pierce, impact], ap: 3000}
    effects:
      - do: choose_one
        options:
          - effects: [{do: ap_bonus, amount: 2000}]
          - effects: [{do: damage_bonus, amount: 2}]
          - effects: [{do: damage_bonus, target: opponent, amount: -2}]
    rarity: U
    flavor:
      en: The one that you need is always at the bottom.
      ja: 使いたい道具は、いつもいちばん下。

  - id: FAN1-106
    kind: support
    name: {en: Full Throttle, ja: フルスロットル}
    color: red
    action: {attributes: [slash, pierce], ap: 3000}
    effects:
      - {do: ap_bonus, amount: 2000}
      - do: may_pay
        pay: [{from: chance}]
        then: [{do: ap_bonus, amount: 2000}, {do: damage_bonus, amount: 1}]
    rarity: R
    flavor:
      en: The dial goes up to ten. Somebody drew an eleven.
      ja: 目もりは10まで。その先は、手書き。
