# Impact units. Most of those with an advantage have it over slash, as in a judgement.
format: 1
game: musume
set: {id: FAN2, name: {en: Roll Call, ja: 全員集合}}
cards:
  - id: FAN2-013
    kind: unit
    name: {en: The Emperor, ja: ジ・エンペラー}
    rarity: R
    attribute: impact
    advantage: slash
    hp: 120
    retreat: 2
    weapon: melee
    skills:
      - {name: {en: Hammer Tap, ja: ハンマータップ}, cost: 1, damage: 30, effects: [{do: inflict, state: light}]}
      - name: {en: Royal Smash, ja: ロイヤルスマッシュ}
        cost: 2
        damage: 50
        pay: [{from: energy}]
        effects: [{do: damage_bonus, amount: 30, if: {who: opponent, state: [light, medium]}}]
    flavor:
      en: She only ever needs to knock once.
      ja: ノックは一回で十分。

  - id: FAN2-014
    kind: unit
    name: {en: Buldo, ja: ブルド}
    rarity: C
    attribute: impact
    hp: 130
    retreat: 2
    weapon: ranged
    skills:
      - {name: {en: Bump, ja: ごっつんこ}, cost: 1, damage: 40, after: [{do: energize}]}
      - name: {en: Bulldoze, ja: 地ならし}
        cost: 1
        damage: 70
        effects: [{do: inflict, state: light}]
        after: [{do: damage, amount: 30, target: you}]
    flavor:
      en: There is a road here now.
      ja: 通ったあとが、道になる。

  - id: FAN2-015
    kind: unit
    name: {en: Buster, ja: バスター}
    rarity: U
    attribute: impact
    advantage: slash
    hp: 100
    retreat: 1
    weapon: ranged
    skills:
      - {name: {en: Covering Fire, ja: えんご射撃}, cost: 1, damage: 30, after: [{do: energize, amount: 2, unit: reserve}]}
      - name: {en: Hyper Energy Shot, ja: ハイパーエネルギー弾}
        cost: 1
        damage: 40
        effects: [{do: damage_bonus, amount: 10, per: {count: energy, max: 4}}]
        after: [{do: discard_energy, amount: all}]
    flavor:
      en: Banned from every fairground shooting stall.
      ja: お祭りの射的屋さんが、彼女を見ると店じまいする。

  - id: FAN2-016
    kind: unit
    name: {en: Fairy, ja: フェアリー}
    rarity: U
    attribute: impact
    advantage: slash
    hp: 100
    retreat: 0
    weapon: ranged
    skills:
      - {name: {en: Stardust, ja: スターダスト}, cost: 1, damage: 30, after: [{do: heal, amount: 30, unit: any}]}
      - name: {en: Shooting Star, ja: 流れ星}
        cost: 1
        damage: 40
        pay: [{from: hand, card: {kind: unit}}]
        after: [{do: draw, amount: 2}]
    flavor:
      en: Her plasters have little stars on them.
      ja: ばんそうこうは、全部星の模様。

  - id: FAN2-017
    kind: unit
    name: {en: Kabuto, ja: カブト}
    rarity: C
    attribute: impact
    advantage: slash
    hp: 120
    retreat: 2
    weapon: melee
    skills:
      - {name: {en: Horn Toss, ja: つの投げ}, cost: 1, damage: 30, effects: [{do: guard, amount: 10}]}
      - {name: {en: Beetle Press, ja: ビートルプレス}, cost: 1, damage: 60, pay: [{from: hand, card: {kind: unit}}]}
    standing: [{do: guard, amount: 10, if: {uniforms: {min: 2}}}]
    flavor:
      en: Will work for watermelon.
      ja: お礼はスイカでいいそうだ。

  - id: FAN2-018
    kind: unit
    name: {en: Nightmare, ja: ナイトメア}
    rarity: R
    attribute: impact
    advantage: slash
    hp: 110
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Lullaby, ja: 子守歌}, cost: 1, damage: 20, effects: [{do: afflict, ailment: sleep}]}
      - name: {en: Bad Dream, ja: こわい夢}
        cost: 1
        damage: 40
        effects: [{do: judge, win: [{do: damage_bonus, amount: 20}, {do: inflict, state: medium}]}]
    flavor:
      en: She sleeps with the light on.
      ja: 本人は、電気をつけないとねむれない。

  - id: FAN2-019
    kind: unit
    name: {en: Mad Dog, ja: マッドドッグ}
    rarity: C
    attribute: impact
    hp: 110
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Fetch, ja: 取ってこい}, cost: 1, damage: 40, after: [{do: look, top: 3, take: 1, rest: bottom}]}
      - name: {en: Wild Pounce, ja: とびかかる}
        cost: 1
        damage: 50
        effects:
          - {do: judge, win: [{do: damage_bonus, amount: 40}], lose: [{do: damage, amount: 30, target: you}]}
    flavor:
      en: Leaps first. Looks some other day.
      ja: まず飛ぶ。考えるのは、また今度。

  - id: FAN2-020
    kind: unit
    name: {en: Nazu, ja: ナズー}
    rarity: C
    attribute: impact
    advantage: pierce
    hp: 90
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Water Jet, ja: 水でっぽう}
        cost: 1
        damage: 30
        effects: [{do: pin}]
        after: [{do: damage, amount: 20, unit: reserve}]
      - {name: {en: Whirlpool, ja: うずしお}, cost: 2, damage: 40, after: [{do: discard_energy, target: opponent}]}
    flavor:
      en: Rainy days are her sunny days.
      ja: 雨の日こそ、いい天気。

  - id: FAN2-021
    kind: unit
    name: {en: Titan, ja: タイタン}
    rarity: U
    attribute: impact
    hp: 150
    retreat: 3
    weapon: melee
    skills:
      - name: {en: Shove, ja: おしだし}
        cost: 1
        damage: 30
        after: [{do: switch, target: opponent, chooser: opponent}]
      - name: {en: Ground Stamp, ja: グランドスタンプ}
        cost: 4
        damage: 120
        after: [{do: damage, amount: 20, target: you, unit: each_reserve}]
    flavor:
      en: That was her tiptoeing.
      ja: 今のゆれは、しのび足。

  - id: FAN2-022
    kind: unit
    name: {en: Ifrit, ja: イフリート}
    rarity: SR
    attribute: impact
    hp: 120
    retreat: 2
    weapon: melee
    skills:
      - name: {en: Heat Up, ja: ヒートアップ}
        cost: 1
        damage: 30
        after: [{do: energize}, {do: inflict, state: light, target: you}]
      - {name: {en: Blazing Fist, ja: 炎のこぶし}, cost: 2, damage: 70, pay: [{from: energy}]}
    standing: [{do: damage_bonus, amount: 30, if: {state: [light, medium]}}]
    flavor:
      en: Very popular in winter.
      ja: 冬になると、みんながそばに来る。

  - id: FAN2-023
    kind: unit
    name: {en: G Rex, ja: Gレックス}
    rarity: R
    attribute: impact
    hp: 110
    retreat: 2
    weapon: melee
    skills:
      - name: {en: Big Appetite, ja: はらぺこアタック}
        cost: 1
        damage: 10
        effects: [{do: damage_bonus, amount: 20, per: {count: energy, max: 5}}]
    abilities:
      - name: {en: Second Helping, ja: おかわり}
        pay: [{from: hand, card: {kind: unit}}]
        effects: [{do: energize, unit: this}]
    flavor:
      en: Seconds are only the beginning.
      ja: おかわりからが本番。

  - id: FAN2-024
    kind: unit
    name: {en: Invit, ja: インビット}
    rarity: C
    attribute: impact
    hp: 110
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Bag Check, ja: 持ち物検査}
        cost: 1
        damage: 40
        after: [{do: move, from: hand, to: discard, target: opponent, if: {who: opponent, hand: {min: 3}}}]
      - {name: {en: Detention, ja: いのこり}, cost: 2, damage: 60, effects: [{do: pin}]}
    standing: [{do: guard, amount: 20, against: ranged}]
    flavor:
      en: No running in the corridor.
      ja: ろうかは走らないでください。
