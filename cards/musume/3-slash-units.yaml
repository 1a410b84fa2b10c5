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
      - {name: {en: Practice Swing, ja: すぶり}, cost: 1, damage: 30, after: [{do: energize}]}
      - name: {en: Power Slash, ja: パワースラッシュ}
        cost: 1
        damage: 50
        after: [{do: damage, amount: 30, target: you}]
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
      - {name: {en: Vanish, ja: かくれ身}, cost: 0, damage: 30, after: [{do: draw, amount: 1}]}
      - name: {en: Whirlwind, ja: 旋風}
        cost: 1
        damage: 40
        effects: [{do: judge, win: [{do: damage_bonus, amount: 20}], lose: [{do: damage, amount: 30, target: you}]}]
    flavor:
      en: She was here a moment ago. So was your pudding.
      ja: さっきまでここにいた。あなたのプリンも。

  - id: FAN2-027
    kind: unit
    name: {en: Hakai-O, ja: ハカイオー}
    rarity: R
    attribute: slash
    hp: 130
    retreat: 2
    weapon: melee
    skills:
      - name: {en: Scrap Cutter, ja: スクラップ斬り}
        cost: 1
        damage: 40
        effects: [{do: damage_bonus, amount: 40, if: {who: opponent, state: medium}}]
      - name: {en: Rampage, ja: 大あばれ}
        cost: 1
        damage: 80
        after: [{do: damage, amount: 20, target: you, unit: each}]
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
      - name: {en: Sandstorm, ja: 砂あらし}
        cost: 1
        damage: 30
        effects: [{do: inflict, state: light}]
      - name: {en: Sand Cut, ja: サンドカット}
        cost: 1
        damage: 40
        pay: [{from: energy}]
        effects: [{do: damage_bonus, amount: 30, if: {who: opponent, state: [light, medium]}}]
    flavor:
      en: Her sandcastles all come out pointy.
      ja: 砂のお城を作ると、必ず三角になる。

  - id: FAN2-029
    kind: unit
    name: {en: Pandora, ja: パンドラ}
    rarity: R
    attribute: slash
    advantage: pierce
    hp: 80
    retreat: 0
    weapon: melee
    skills:
      - name: {en: Open the Box, ja: 箱をあける}
        cost: 1
        damage: 30
        after: [{do: move, from: deck, to: hand, card: {kind: uniform}}]
      - {name: {en: Fist Barrage, ja: 蒼拳乱撃}, cost: 1, damage: 50, pay: [{from: hand}]}
    flavor:
      en: At the bottom of the box was the other sock.
      ja: 箱の底に残っていたのは、くつ下の片方。

  - id: FAN2-030
    kind: unit
    name: {en: Zenon, ja: ゼノン}
    rarity: SR
    attribute: slash
    hp: 110
    retreat: 2
    weapon: melee
    skills:
      - {name: {en: Halberd Sweep, ja: なぎはらい}, cost: 1, damage: 30, after: [{do: energize}]}
      - {name: {en: Break Geyser, ja: ブレイクゲイザー}, cost: 2, damage: 90, pay: [{from: energy, amount: 2}]}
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
    hp: 80
    retreat: 1
    weapon: melee
    skills:
      - name: {en: Pick a Card, ja: 一枚どうぞ}
        cost: 1
        damage: 30
        after: [{do: judge, win: [{do: draw, amount: 2}]}]
      - name: {en: Double Trick, ja: ダブルトリック}
        cost: 1
        damage: 30
        pay: [{from: energy}]
        effects: [{do: judge, times: 2, win: [{do: damage_bonus, amount: 20}]}]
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
      - name: {en: Order!, ja: せいしゅくに！}
        cost: 1
        damage: 40
        effects: [{do: damage_bonus, amount: -20, target: opponent}]
      - name: {en: Verdict, ja: 判決}
        cost: 1
        damage: 60
        pay: [{from: hand, card: {kind: unit}}]
        effects: [{do: judge, win: [{do: damage_bonus, amount: 30}]}]
    flavor:
      en: She cuts the cake. Nobody argues.
      ja: ケーキを切り分ける係。文句は出ない。

  - id: FAN2-033
    kind: unit
    name: {en: Salamander, ja: サラマンダー}
    rarity: C
    attribute: slash
    hp: 120
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Ember, ja: 火の粉}, cost: 0, damage: 10, effects: [{do: afflict, ailment: burn}]}
      - name: {en: Flare Tackle, ja: フレアタックル}
        cost: 2
        damage: 90
        after: [{do: damage, amount: 20, target: you}, {do: inflict, state: light, target: you}]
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
      - name: {en: Storm Sword, ja: ストームソード}
        cost: 2
        damage: 50
        effects: [{do: damage_bonus, amount: 10, per: {count: reserve, card: {attribute: slash}}}]
    standing: [{do: damage_bonus, amount: 20, if: {hp: {max: 40}}}]
    flavor:
      en: She bows to automatic doors.
      ja: 自動ドアにも、おじぎをする。

  - id: FAN2-035
    kind: unit
    name: {en: Anubis, ja: アヌビス}
    rarity: U
    attribute: slash
    hp: 110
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
        effects: [{do: damage_bonus, amount: 10, per: {count: discard, card: {kind: unit}, max: 6}}]
    flavor:
      en: She remembers where everything is buried.
      ja: どこに何をうめたか、全部覚えている。

  - id: FAN2-036
    kind: unit
    name: {en: Lucifer, ja: ルシファー}
    rarity: SR
    attribute: slash
    hp: 100
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Mirror Wing, ja: ミラーウイング}
        cost: 1
        damage: 40
        effects: [{do: damage_bonus, amount: 10, per: {count: energy, who: opponent, max: 4}}]
      - name: {en: Morning Star, ja: 明けの明星}
        cost: 4
        ex: true
        effects: [{do: damage, amount: 50, unit: each}]
    flavor:
      en: "She gets up before the sun, to outshine it."
      ja: 太陽より目立ちたいから、太陽より早起き。
