# Pierce units. Most of those with an advantage have it over impact, as in a judgement.
format: 1
game: musume
set: {id: FAN2, name: {en: Roll Call, ja: 全員集合}}
cards:
  - id: FAN2-001
    kind: unit
    name: {en: Achilles, ja: アキレス}
    rarity: R
    attribute: pierce
    advantage: impact
    hp: 100
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Shield Rush, ja: シールドラッシュ}, cost: 1, damage: 30, effects: [{do: guard, amount: 30}]}
      - {name: {en: Lance Thrust, ja: ランスづき}, cost: 1, damage: 50, after: [{do: discard_energy, amount: all}]}
    flavor:
      en: "First to arrive, last to give up."
      ja: 来るのはいちばん、あきらめるのは最後。

  - id: FAN2-002
    kind: unit
    name: {en: Hunter, ja: ハンター}
    rarity: U
    attribute: pierce
    advantage: impact
    hp: 90
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Aimed Shot, ja: ねらいうち}
        cost: 1
        damage: 30
        effects: [{do: inflict, state: light}]
        after: [{do: damage, amount: 30, unit: reserve}]
      - name: {en: Stinger Missile, ja: スティンガーミサイル}
        cost: 1
        damage: 60
        pay: [{from: hand, card: {kind: unit}}]
    flavor:
      en: She can keep still for hours. Her tail can't.
      ja: 何時間でもじっと待てる。しっぽ以外は。

  - id: FAN2-003
    kind: unit
    name: {en: Deqoo, ja: デクー}
    rarity: C
    attribute: pierce
    advantage: impact
    hp: 100
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Warning Shot, ja: いかく射撃}
        cost: 1
        damage: 30
        effects: [{do: judge, win: [{do: inflict, state: light}]}]
        after: [{do: energize, unit: reserve}]
      - {name: {en: Volley, ja: いっせい射撃}, cost: 1, damage: 70, pay: [{from: hand, card: {kind: unit}}]}
    flavor:
      en: She has read the manual. Twice.
      ja: 説明書は読んだ。二回も。

  - id: FAN2-004
    kind: unit
    name: {en: Queen, ja: クイーン}
    rarity: U
    attribute: pierce
    hp: 110
    retreat: 0
    weapon: ranged
    skills:
      - {name: {en: Hover Shot, ja: ホバーショット}, cost: 1, damage: 30, after: [{do: draw, amount: 1}]}
      - name: {en: Grace Missile, ja: グレイスミサイル}
        cost: 1
        damage: 60
        pay: [{from: energy}]
        effects: [{do: inflict, state: medium}]
    flavor:
      en: Her feet have never touched a puddle.
      ja: 水たまりをふんだことは、一度もない。

  - id: FAN2-005
    kind: unit
    name: {en: Odin, ja: オーディーン}
    rarity: SR
    attribute: pierce
    advantage: impact
    hp: 90
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Sky Lance, ja: スカイランス}, cost: 1, damage: 30, after: [{do: draw, amount: 1}]}
      - name: {en: Gungnir, ja: グングニル}
        cost: 1
        damage: 50
        pay: [{from: energy}]
        effects: [{do: damage_bonus, amount: 20, if: {uniforms: {min: 2}}}]
    standing: [{do: retreat_cost, amount: -1, if: {uniforms: {min: 1}}}]
    flavor:
      en: She takes the short cut over the clouds.
      ja: 近道は、雲の上。

  - id: FAN2-006
    kind: unit
    name: {en: Achilles Deed, ja: アキレス・ディード}
    rarity: R
    attribute: pierce
    hp: 110
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Twin Pistols, ja: ツインピストル}
        cost: 1
        damage: 50
        after: [{do: move, from: discard, to: hand, card: {kind: uniform}}]
      - name: {en: Black Storm, ja: ブラックストーム}
        cost: 1
        damage: 90
        pay: [{from: hand, card: {kind: uniform}}]
    flavor:
      en: Black goes with everything.
      ja: 黒は、何にでも合う。

  - id: FAN2-007
    kind: unit
    name: {en: Vampire Cat, ja: ヴァンパイアキャット}
    rarity: U
    attribute: pierce
    advantage: impact
    hp: 100
    retreat: 0
    weapon: melee
    skills:
      - name: {en: Playful Nip, ja: あまがみ}
        cost: 1
        damage: 40
        after: [{do: judge, win: [{do: heal, amount: 30}]}]
      - name: {en: Midnight Raid, ja: 夜ふかしアタック}
        cost: 1
        damage: 50
        pay: [{from: hand}]
        effects: [{do: judge, win: [{do: damage_bonus, amount: 30}]}]
    flavor:
      en: "Up all night, asleep all through maths."
      ja: 夜はずっと元気。算数の時間はずっとおひるね。

  - id: FAN2-008
    kind: unit
    name: {en: Zeus, ja: ゼウス}
    rarity: SR
    attribute: pierce
    hp: 120
    retreat: 2
    weapon: melee
    skills:
      - {name: {en: Rumble, ja: 遠雷}, cost: 1, damage: 30, after: [{do: energize}]}
      - name: {en: Thunderbolt, ja: サンダーボルト}
        cost: 3
        damage: 70
        effects: [{do: judge, win: [{do: damage_bonus, amount: 60}], lose: [{do: discard_energy, amount: all}]}]
    flavor:
      en: "Today's forecast: whatever she says."
      ja: 今日の天気は、彼女の気分しだい。

  - id: FAN2-009
    kind: unit
    name: {en: Assassin, ja: アサシン}
    rarity: R
    attribute: pierce
    hp: 100
    retreat: 1
    weapon: ranged
    skills:
      - {name: {en: Long Shot, ja: ロングショット}, cost: 1, effects: [{do: damage, amount: 50, unit: any}]}
      - name: {en: Perfect Aim, ja: 百発百中}
        cost: 2
        pay: [{from: energy, amount: 2}]
        effects: [{do: damage, amount: 90, unit: any}]
    flavor:
      en: Hide-and-seek champion. Nobody has found her to say so.
      ja: かくれんぼの優勝者。見つからないので、賞状がわたせない。

  - id: FAN2-010
    kind: unit
    name: {en: Fenrir, ja: フェンリル}
    rarity: R
    attribute: pierce
    advantage: slash
    hp: 110
    retreat: 1
    weapon: ranged
    skills:
      - name: {en: Howl, ja: 遠ぼえ}
        cost: 0
        damage: 30
        after: [{do: move, from: deck, to: hand, card: {name: {en: Hunter, ja: ハンター}}}]
      - {name: {en: Fang Shot, ja: ファングショット}, cost: 2, damage: 50}
    standing: [{do: damage_bonus, amount: 30, if: {reserve: {max: 0}}}]
    flavor:
      en: A lone wolf who always packs lunch for two.
      ja: 一匹おおかみ。でも、お弁当はいつも二人分。

  - id: FAN2-011
    kind: unit
    name: {en: General, ja: ジェネラル}
    rarity: U
    attribute: pierce
    hp: 110
    retreat: 2
    weapon: melee
    skills:
      - {name: {en: Fall In!, ja: 整列！}, cost: 1, damage: 30, after: [{do: energize, unit: reserve}]}
      - name: {en: Phalanx, ja: ファランクス}
        cost: 2
        damage: 40
        effects: [{do: damage_bonus, amount: 20, per: {count: reserve, max: 3}}]
    flavor:
      en: Even her pencils stand in order of height.
      ja: えんぴつまで、背の順に並んでいる。

  - id: FAN2-012
    kind: unit
    name: {en: Amazoness, ja: アマゾネス}
    rarity: C
    attribute: pierce
    advantage: slash
    hp: 90
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Spear Jab, ja: スピアジャブ}, cost: 1, damage: 30}
      - {name: {en: Vine Swing, ja: つるわたり}, cost: 2, damage: 50, after: [{do: switch}]}
    triggers: [{when: advances, effects: [{do: damage, amount: 20}]}]
    flavor:
      en: Stairs are for people with no vines.
      ja: つるがあれば、階段はいらない。
