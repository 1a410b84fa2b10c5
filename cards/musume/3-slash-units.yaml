# Slash units. Most of those with an advantage have it over pierce, as in a judgement.
format: 1
game: musume
set: {id: FAN2, name: {en: Roll Call, ja: 全員集合}}
cards:
  - id: FAN2-025
    kind: unit
    name: {en: Warrior, ja: ウォーリアー}
    rarity: C
    attribute: slash
    advantage: pierce
    hp: 100
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Quick Cut, ja: はや斬り}, cost: 1, damage: 30}
      - {name: {en: Power Slash, ja: パワースラッシュ}, cost: 3, damage: 50}
    flavor:
      en: A hundred practice swings before breakfast.
      ja: 朝ごはんの前に、すぶり百回。

  - id: FAN2-026
    kind: unit
    name: {en: Kunoichi, ja: クノイチ}
    rarity: U
    attribute: slash
    advantage: pierce
    hp: 80
    retreat: 0
    weapon: melee
    skills:
      - name: {en: Whirlwind, ja: 旋風}
        cost: 1
        damage: 30
        effects: [{do: judge, win: [{do: damage_bonus, amount: 20}]}]
    flavor:
      en: She was here a moment ago. So was your pudding.
      ja: さっきまでここにいた。あなたのプリンも。

  - id: FAN2-027
    kind: unit
    name: {en: Hakai-O, ja: ハカイオー}
    rarity: R
    attribute: slash
    hp: 120
    retreat: 2
    weapon: melee
    skills:
      - name: {en: Scrap Cutter, ja: スクラップ斬り}
        cost: 1
        damage: 40
        effects: [{do: damage_bonus, amount: 30, if: {who: opponent, state: medium}}]
    flavor:
      en: "Breaks everything, except a promise."
      ja: 何でもこわすが、約束だけは破らない。

  - id: FAN2-028
    kind: unit
    name: {en: Egypt, ja: エジプト}
    rarity: C
    attribute: slash
    advantage: pierce
    hp: 100
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Sand Cut, ja: サンドカット}, cost: 1, damage: 30}
      - {name: {en: Sandstorm, ja: 砂あらし}, cost: 2, damage: 40, effects: [{do: inflict, state: light}]}
    flavor:
      en: Her sandcastles all come out pointy.
      ja: 砂のお城を作ると、必ず三角になる。

  - id: FAN2-029
    kind: unit
    name: {en: Pandora, ja: パンドラ}
    rarity: R
    attribute: slash
    advantage: pierce
    hp: 90
    retreat: 0
    weapon: melee
    skills:
      - name: {en: Open the Box, ja: 箱をあける}
        cost: 1
        damage: 20
        after: [{do: move, from: deck, to: hand, card: {kind: uniform}}]
      - {name: {en: Fist Barrage, ja: 蒼拳乱撃}, cost: 3, damage: 40}
    flavor:
      en: At the bottom of the box was the other sock.
      ja: 箱の底に残っていたのは、くつ下の片方。

  - id: FAN2-030
    kind: unit
    name: {en: Zenon, ja: ゼノン}
    rarity: SR
    attribute: slash
    hp: 100
    retreat: 2
    weapon: melee
    skills:
      - {name: {en: Halberd Sweep, ja: なぎはらい}, cost: 1, damage: 30}
      - {name: {en: Break Geyser, ja: ブレイクゲイザー}, cost: 4, damage: 50}
    standing: [{do: damage_bonus, amount: 10, per: {count: uniforms, max: 3}, if: {state: normal}}]
    flavor:
      en: "Not a crease, not a speck, not a wasted move."
      ja: 服にしわなし、動きにむだなし。

  - id: FAN2-031
    kind: unit
    name: {en: Joker, ja: ジョーカー}
    rarity: R
    attribute: slash
    advantage: pierce
    hp: 100
    retreat: 1
    weapon: melee
    skills:
      - name: {en: Pick a Card, ja: 一枚どうぞ}
        cost: 1
        damage: 30
        effects: [{do: judge, win: [{do: damage_bonus, amount: 20}], lose: [{do: draw, amount: 1}]}]
    flavor:
      en: "Win or lose, she meant to do that."
      ja: 勝っても負けても「計算どおり」。

  - id: FAN2-032
    kind: unit
    name: {en: Judge, ja: ジャッジ}
    rarity: U
    attribute: slash
    hp: 120
    retreat: 2
    weapon: melee
    skills:
      - {name: {en: Order!, ja: せいしゅくに！}, cost: 1, damage: 30}
      - name: {en: Verdict, ja: 判決}
        cost: 2
        damage: 40
        effects: [{do: judge, win: [{do: damage_bonus, amount: 30}], lose: [{do: guard, amount: 10}]}]
    flavor:
      en: She cuts the cake. Nobody argues.
      ja: ケーキを切り分ける係。文句は出ない。

  - id: FAN2-033
    kind: unit
    name: {en: Salamander, ja: サラマンダー}
    rarity: C
    attribute: slash
    hp: 110
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Ember, ja: 火の粉}, cost: 0, damage: 20}
      - name: {en: Flare Tackle, ja: フレアタックル}
        cost: 2
        damage: 70
        after: [{do: damage, amount: 20, target: you}]
    flavor:
      en: She likes her toast well done.
      ja: トーストは、こげたくらいが好き。

  - id: FAN2-034
    kind: unit
    name: {en: Musha, ja: ムシャ}
    rarity: C
    attribute: slash
    advantage: impact
    hp: 100
    retreat: 1
    weapon: melee
    skills:
      - name: {en: Quick Draw, ja: 居合}
        cost: 1
        damage: 30
        effects: [{do: damage_bonus, amount: 10, if: {who: opponent, weapon: ranged}}]
      - {name: {en: Storm Sword, ja: ストームソード}, cost: 3, damage: 40}
    standing: [{do: damage_bonus, amount: 20, if: {hp: {max: 40}}}]
    flavor:
      en: She bows to automatic doors.
      ja: 自動ドアにも、おじぎをする。

  - id: FAN2-035
    kind: unit
    name: {en: Anubis, ja: アヌビス}
    rarity: U
    attribute: slash
    hp: 100
    retreat: 1
    weapon: melee
    skills:
      - name: {en: Dig, ja: 発掘}
        cost: 1
        damage: 30
        after: [{do: move, from: discard, to: hand, card: {kind: tactic}}]
      - name: {en: Heavy Scales, ja: 重いてんびん}
        cost: 2
        damage: 40
        effects: [{do: damage_bonus, amount: 10, per: {count: wrecks}}]
    flavor:
      en: She remembers where everything is buried.
      ja: どこに何をうめたか、全部覚えている。

  - id: FAN2-036
    kind: unit
    name: {en: Lucifer, ja: ルシファー}
    rarity: SR
    attribute: slash
    hp: 120
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Mirror Wing, ja: ミラーウイング}
        cost: 2
        damage: 20
        effects: [{do: damage_bonus, amount: 10, per: {count: energy, who: opponent, max: 5}}]
      - {name: {en: Morning Star, ja: 明けの明星}, cost: 5, ex: true, effects: [{do: damage, amount: 40, unit: each}]}
    flavor:
      en: "She gets up before the sun, to outshine it."
      ja: 太陽より目立ちたいから、太陽より早起き。
