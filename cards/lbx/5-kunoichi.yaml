# Kunoichi and the quick blades: light machines whose actions do the work.
format: 1
game: lbx
set: {id: FAN1, name: {en: First Clash, ja: ファースト・クラッシュ}}
cards:
  - id: FAN1-068
    kind: lbx
    name: {en: Kunoichi, ja: クノイチ}
    attribute: slash
    color: red
    ap: {0: 2500, 2: 3500, 4: 4500}
    action: {attributes: [pierce], ap: 4000}
    function:
      name: {en: Whirlwind, ja: 旋風}
      cost: [slash, any]
      ap: 5500
      damage: 3
    ability:
      effects:
        - {do: damage_bonus, amount: 1, if: [{action: hit}]}
    rarity: R
    flavor:
      en: By the time you hear her, she is behind you.
      ja: 音がしたときには、もう後ろ。

  - id: FAN1-069
    kind: lbx
    name: {en: Kunoichi, ja: クノイチ}
    attribute: slash
    color: red
    ap: {0: 3500, 3: 5000}
    action: {attributes: [slash, pierce], ap: 3000}
    triggers:
      - when: wins
        effects:
          - {do: move, from: trash, to: deck, card: {kind: lbx}, if: [{action: hit}]}
    rarity: C
    flavor:
      en: She picks up every kunai that she throws.
      ja: 投げたクナイは、ちゃんと拾って帰る。

  - id: FAN1-070
    kind: lbx
    name: {en: Kunoichi, ja: クノイチ}
    attribute: pierce
    color: blue
    ap: {0: 3500, 3: 5000}
    action: {attributes: [slash], ap: 4000}
    triggers:
      - when: played
        effects:
          - {do: sure_action}
    rarity: U
    flavor:
      en: Wall, ceiling, lampshade, you.
      ja: かべ、天井、電気のかさ、そして目の前。

  - id: FAN1-071
    kind: lbx
    name: {en: Pandora, ja: パンドラ}
    type: {en: Kunoichi, ja: クノイチ}
    attribute: slash
    color: blue
    ap: {2: 4500, 4: 5500}
    action: {attributes: [pierce, impact], ap: 4000}
    function:
      name: {en: Fist Barrage, ja: 蒼拳乱撃}
      cost: [slash]
      name_cost: [any]
      ap: 7000
      damage: 3
    ability:
      effects:
        - {do: ap_bonus, amount: 1500, if: [{action: hit}]}
    rarity: SR
    flavor:
      en: You were told not to open the box.
      ja: 箱を開けちゃだめって、言ったのに。

  - id: FAN1-072
    kind: lbx
    name: {en: Vampire Cat, ja: ヴァンパイアキャット}
    attribute: slash
    color: red
    ap: {0: 3000, 3: 5000}
    action: {attributes: [slash, impact], ap: 3000}
    triggers:
      - when: wins
        effects:
          - {do: mill, target: opponent, amount: 1, if: [{action: hit}]}
    rarity: U
    flavor:
      en: It sleeps all day and pounces at bedtime.
      ja: 昼はずっとねて、夜になると飛びかかる。

  - id: FAN1-073
    kind: lbx
    name: {en: Egypt, ja: エジプト}
    attribute: slash
    color: blue
    ap: {0: 3500, 3: 5000}
    action: {attributes: [slash], ap: 4000}
    ability:
      effects:
        - {do: ap_bonus, amount: 2000, if: [{action: miss}]}
    rarity: C
    flavor:
      en: It meant to slip in the sand.
      ja: 砂ですべったのも、作戦のうち。

  - id: FAN1-074
    kind: lbx
    name: {en: Anubis, ja: アヌビス}
    attribute: slash
    color: red
    ap: {0: 3500, 3: 5000}
    action: {attributes: [slash, pierce], ap: 3000}
    function:
      name: {en: Sword Cyclone, ja: ソードサイクロン}
      cost: [slash]
      ap: 5000
      damage: 2
      effects:
        - {do: seal, what: action}
    rarity: U
    flavor:
      en: It guards the sandpit, and the sandpit is safe.
      ja: 砂場の番人。今日も砂場は平和だ。

  - id: FAN1-075
    kind: lbx
    name: {en: Kunai & Scope, ja: クナイとスコープ}
    team: [{en: Kunoichi, ja: クノイチ}, {en: Hunter, ja: ハンター}]
    attribute: slash
    color: red
    ap: {0: 3500, 3: 5500}
    action: {attributes: [slash, pierce], ap: 3000}
    rarity: U
    flavor:
      en: She makes them jump. He waits where they land.
      ja: 彼女がおどかし、彼が着地点で待つ。

  - id: FAN1-076
    kind: support
    name: {en: Follow-Through, ja: 追いうち}
    color: red
    action: {attributes: [slash], ap: 4000}
    effects:
      - {do: ap_bonus, amount: 2000}
      - {do: damage_bonus, amount: 1, if: [{action: hit}]}
    rarity: C
    flavor:
      en: And one more, for luck.
      ja: おまけに、もう一発。

  - id: FAN1-077
    kind: support
    name: {en: Shadow Clone, ja: 分身の術}
    color: blue
    only: [{en: Kunoichi, ja: クノイチ}]
    action: {attributes: [slash, pierce], ap: 3000}
    effects:
      - {do: ap_bonus, amount: 3500}
    rarity: U
    flavor:
      en: The real one is the one that is giggling.
      ja: くすくす笑っているのが本物。

  - id: FAN1-078
    kind: support
    name: {en: Quick Fingers, ja: 早わざ入力}
    color: blue
    action: {attributes: [slash, impact], ap: 3000}
    effects:
      - {do: ap_bonus, amount: 1000}
      - {do: ap_bonus, amount: 2000, if: [{action: hit}]}
    rarity: C
    flavor:
      en: Up, up, left, and something too fast to see.
      ja: 上、上、左、そのあとは速すぎて見えない。

  - id: FAN1-079
    kind: support
    name: {en: Second Try, ja: もう一回！}
    color: blue
    action: {attributes: [slash], ap: 4000}
    effects:
      - {do: ap_bonus, amount: 1000}
      - {do: ap_bonus, amount: 2500, if: [{action: miss}]}
      - {do: move, from: trash, to: deck, card: {kind: lbx}}
    rarity: C
    flavor:
      en: That one was only practice.
      ja: 今のは練習だから。

  - id: FAN1-080
    kind: lbx
    name: {en: Joker, ja: ジョーカー}
    attribute: slash
    color: red
    ap: {0: 2500, 3: 4000}
    action: {attributes: [pierce], ap: 3000}
    function:
      name: {en: Scythe Hurricane, ja: デスサイズハリケーン}
      cost: [slash]
      name_cost: [any]
      ap: 7000
      damage: 1
      effects:
        - {do: mill, target: opponent, amount: 2}
    triggers:
      - when: loses
        effects:
          - {do: mill, target: opponent, amount: 1, if: [{first: true}]}
    rarity: R
    flavor:
      en: Heads, it wins. Tails, you lose.
      ja: 表ならボクの勝ち。裏ならそっちの負け。

  - id: FAN1-081
    kind: lbx
    name: {en: Joker Mk-2, ja: ジョーカーMk-2}
    type: {en: Joker, ja: ジョーカー}
    attribute: slash
    color: red
    ap: {0: 3000, 3: 4000}
    action: {attributes: [impact], ap: 3000}
    triggers:
      - when: wins
        effects:
          - {do: move, target: opponent, from: hand, to: trash}
    rarity: U
    flavor:
      en: Pick a card. No, you can't have it back.
      ja: 一枚選んで。返さないけどね。

  - id: FAN1-082
    kind: lbx
    name: {en: Nightmare, ja: ナイトメア}
    type: {en: Joker, ja: ジョーカー}
    attribute: impact
    color: red
    ap: {3: 4000, 5: 5500}
    action: {attributes: [slash], ap: 4000}
    ability:
      effects:
        - {do: move, target: opponent, from: chance, to: trash}
    rarity: SR
    flavor:
      en: It is the reason for night lights.
      ja: 豆電球を消せないのは、こいつのせい。

  - id: FAN1-083
    kind: support
    name: {en: Tarot Reading, ja: タロット占い}
    color: red
    only: [{en: Joker, ja: ジョーカー}]
    action: {attributes: [slash, pierce], ap: 3000}
    effects:
      - {do: draw, target: opponent, amount: 1}
      - {do: mill, target: opponent, amount: 1}
    rarity: U
    flavor:
      en: I see a very short deck in your future.
      ja: 見える……うすくなったデッキが見える。

  - id: FAN1-084
    kind: support
    name: {en: Banana Peel, ja: バナナの皮}
    color: red
    action: {attributes: [slash, pierce, impact], ap: 2000}
    effects:
      - {do: ap_bonus, target: opponent, amount: -3500, if: [{who: opponent, action: hit}]}
    rarity: C
    flavor:
      en: At this scale it is a ski slope.
      ja: この大きさだと、ほとんどスキー場。
