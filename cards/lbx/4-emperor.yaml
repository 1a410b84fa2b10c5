# The Emperor and its army: fill the chance gauge, and spend it all at once.
format: 1
game: lbx
set: {id: FAN1, name: {en: First Clash, ja: ファースト・クラッシュ}}
cards:
  - id: FAN1-051
    kind: lbx
    name: {en: The Emperor, ja: ジ・エンペラー}
    attribute: impact
    color: blue
    ap: {0: 3500, 3: 4500}
    action: {attributes: [slash], ap: 4000}
    function:
      name: {en: Impact Kaiser, ja: インパクトカイザー}
      cost: [any, any]
      name_cost: [any, any]
      ap: 12000
      damage: 7
    rarity: SR
    flavor:
      en: It swings once. Once is the plan.
      ja: ふり下ろすのは一度だけ。それで足りる。

  - id: FAN1-052
    kind: lbx
    name: {en: The Emperor, ja: ジ・エンペラー}
    attribute: impact
    color: blue
    ap: {0: 3500, 3: 4500}
    action: {attributes: [slash, impact], ap: 3000}
    ability:
      effects:
        - {do: ap_bonus, amount: 500, per: {count: chance, max: 4}}
    rarity: U
    flavor:
      en: It stands on its victories, to look taller.
      ja: 勝ち星の上に立つと、背が高く見える。

  - id: FAN1-053
    kind: lbx
    name: {en: The Emperor, ja: ジ・エンペラー}
    attribute: slash
    color: blue
    ap: {0: 3500, 3: 4500}
    action: {attributes: [impact], ap: 4000}
    triggers:
      - when: loses
        effects:
          - {do: move, from: trash, to: chance, card: {name: {en: The Emperor, ja: ジ・エンペラー}}}
    rarity: C
    flavor:
      en: That was not a defeat. That was a measurement.
      ja: 今のは負けではない。計測だ。

  - id: FAN1-054
    kind: lbx
    name: {en: Emperor M2, ja: エンペラーM2}
    type: {en: The Emperor, ja: ジ・エンペラー}
    attribute: impact
    color: blue
    ap: {1: 4000, 3: 5000}
    action: {attributes: [slash, pierce], ap: 3000}
    function:
      name: {en: Kaiser Barrage, ja: カイザーバラージ}
      cost: [any]
      ap: 6500
      damage: 2
    rarity: R
    flavor:
      en: Somebody asked whether a hammer could have missiles.
      ja: ハンマーにミサイルをつけたら？ と、だれかが言った。

  - id: FAN1-055
    kind: lbx
    name: {en: Zenon, ja: ゼノン}
    type: {en: The Emperor, ja: ジ・エンペラー}
    attribute: slash
    color: blue
    ap: {3: 5500, 5: 6500}
    action: {attributes: [pierce, impact], ap: 3000}
    function:
      name: {en: Break Geyser, ja: ブレイクゲイザー}
      cost: [slash, any]
      name_cost: [any]
      ap: 9000
      damage: 3
      effects:
        - {do: seal, what: action}
    rarity: SR
    flavor:
      en: At last it fights for a reason of its own.
      ja: はじめて、自分で決めた理由で戦う。

  - id: FAN1-056
    kind: lbx
    name: {en: Deqoo, ja: デクー}
    attribute: impact
    color: red
    ap: {0: 4000, 3: 5000}
    action: {attributes: [slash], ap: 3000}
    rarity: C
    flavor:
      en: One eye, one job.
      ja: 目は一つ。任務も一つ。

  - id: FAN1-057
    kind: lbx
    name: {en: Deqoo Kai, ja: デクー改}
    type: {en: Deqoo, ja: デクー}
    attribute: impact
    color: red
    ap: {0: 3500, 2: 4500}
    action: {attributes: [pierce, impact], ap: 3000}
    triggers:
      - when: wins
        effects:
          - {do: move, from: trash, to: chance}
    rarity: C
    flavor:
      en: It tidies the battlefield afterwards.
      ja: バトルのあとは、部品拾い。

  - id: FAN1-058
    kind: lbx
    name: {en: Deqoo Ace, ja: デクーエース}
    type: {en: Deqoo, ja: デクー}
    attribute: slash
    color: red
    ap: {0: 3000, 2: 4000}
    action: {attributes: [impact], ap: 4000}
    ability:
      effects:
        - {do: ap_bonus, amount: 2000, if: [{first: true}]}
    rarity: U
    flavor:
      en: It is painted red, so it must be faster.
      ja: 赤くぬったから、きっと速い。

  - id: FAN1-059
    kind: support
    name: {en: Energy Charge, ja: エネルギー充電}
    color: blue
    action: {attributes: [slash, impact], ap: 3000}
    effects:
      - {do: move, from: trash, to: chance}
      - {do: ap_bonus, amount: 1500}
    rarity: C
    flavor:
      en: Ninety-eight percent. Ninety-nine. Wait for it.
      ja: 98パーセント、99パーセント……まだまだ。

  - id: FAN1-060
    kind: support
    name: {en: Royal Hammer, ja: 皇帝のハンマー}
    color: blue
    only: [{en: The Emperor, ja: ジ・エンペラー}]
    action: {attributes: [impact], ap: 4000}
    effects:
      - {do: ap_bonus, amount: 1500}
      - {do: ap_bonus, amount: 500, per: {count: chance, max: 4}}
    rarity: U
    flavor:
      en: Also excellent for walnuts.
      ja: クルミを割るのにも便利。

  - id: FAN1-061
    kind: support
    name: {en: Royal Summons, ja: 皇帝のお呼び}
    color: blue
    action: {attributes: [slash, impact], ap: 3000}
    effects:
      - {do: move, from: trash, to: hand, card: {name: {en: The Emperor, ja: ジ・エンペラー}}}
      - {do: ap_bonus, amount: 2000}
    rarity: U
    flavor:
      en: The butler carries it in on a cushion.
      ja: しつじがクッションにのせて運んでくる。

  - id: FAN1-062
    kind: support
    name: {en: Cool Head, ja: 冷静な計算}
    color: blue
    action: {attributes: [slash, pierce], ap: 3000}
    effects:
      - {do: ap_bonus, amount: 1500}
      - {do: ap_bonus, amount: 2000, if: [{chance: {min: 2}}]}
    rarity: C
    flavor:
      en: He finished this battle in his head a minute ago.
      ja: 頭の中では、一分前に勝っている。

  - id: FAN1-063
    kind: lbx
    name: {en: Deqoo, ja: デクー}
    attribute: pierce
    color: red
    ap: {0: 3000, 3: 4000}
    action: {attributes: [slash, impact], ap: 3000}
    function:
      name: {en: Volley, ja: いっせい射撃}
      name_cost: [any]
      ap: 5500
      damage: 2
    ability:
      effects:
        - {do: ap_bonus, amount: 1000, per: {count: trash, card: {name: {en: Deqoo, ja: デクー}}, max: 3}}
    rarity: C
    flavor:
      en: There is always another Deqoo.
      ja: デクーの後ろには、いつもデクー。

  - id: FAN1-064
    kind: lbx
    name: {en: Invit, ja: インビット}
    attribute: pierce
    color: blue
    ap: {0: 4000, 3: 5000}
    action: {attributes: [slash, impact], ap: 3000}
    triggers:
      - when: played
        effects:
          - {do: seal, what: action}
          - {do: seal, target: you, what: action}
    rarity: U
    flavor:
      en: No pilot, no nerves, no tricks.
      ja: 操縦者なし。迷いなし。小細工なし。

  - id: FAN1-065
    kind: lbx
    name: {en: General, ja: ジェネラル}
    attribute: impact
    color: blue
    ap: {1: 4000, 4: 5500}
    action: {attributes: [slash, pierce, impact], ap: 2000}
    ability:
      effects:
        - {do: ap_bonus, amount: 1000, per: {count: chance, card: {color: red}, max: 3}}
    rarity: R
    flavor:
      en: It knows every Deqoo by name. They are all called Deqoo.
      ja: 部下の名前は全部言える。みんなデクーだけど。

  - id: FAN1-066
    kind: lbx
    name: {en: Judge, ja: ジャッジ}
    attribute: slash
    color: red
    ap: {2: 4000, 4: 5000}
    action: {attributes: [pierce, impact], ap: 3000}
    triggers:
      - when: played
        effects:
          - {do: seal, what: function}
    rarity: R
    flavor:
      en: Objection overruled.
      ja: その必殺技、認めません。

  - id: FAN1-067
    kind: support
    name: {en: Mass Production, ja: 大量生産}
    color: red
    action: {attributes: [slash, pierce, impact], ap: 2000}
    effects:
      - {do: move, from: trash, to: hand, amount: 2, card: {name: {en: Deqoo, ja: デクー}}}
      - {do: ap_bonus, amount: 2000}
    rarity: C
    flavor:
      en: Cheaper by the dozen.
      ja: 一ダースで買うとお得です。
