# Uniforms: those cut for a few units lend an EX skill, and the rest fit anyone.
format: 1
game: musume
set: {id: FAN2, name: {en: Roll Call, ja: 全員集合}}
cards:
  - id: FAN2-037
    kind: uniform
    name: {en: Hero's Cape, ja: 勇者のマント}
    rarity: R
    attribute: pierce
    hp: 30
    fits:
      - {en: Achilles, ja: アキレス}
      - {en: Warrior, ja: ウォーリアー}
      - {en: Odin, ja: オーディーン}
    skills:
      - {name: {en: Lightning Lance, ja: ライトニングランス}, cost: 3, damage: 100, ex: true}
    flavor:
      en: "It flutters even indoors, somehow."
      ja: なぜか、部屋の中でもなびく。

  - id: FAN2-038
    kind: uniform
    name: {en: Scout's Poncho, ja: 見はりのポンチョ}
    rarity: U
    attribute: impact
    hp: 20
    fits:
      - {en: Hunter, ja: ハンター}
      - {en: Buster, ja: バスター}
      - {en: Fenrir, ja: フェンリル}
      - {en: Assassin, ja: アサシン}
    damage: 10
    skills:
      - name: {en: Hawkeye Drive, ja: ホークアイドライブ}
        cost: 2
        damage: 40
        ex: true
        after: [{do: damage, amount: 30, unit: reserve}]
    flavor:
      en: Birds keep trying to nest in it.
      ja: よく小鳥が巣を作りに来る。

  - id: FAN2-039
    kind: uniform
    name: {en: Track Jacket, ja: ジャージ}
    rarity: C
    attribute: slash
    hp: 20
    fits: any
    standing: [{do: retreat_cost, amount: -2}]
    triggers: [{when: advances, effects: [{do: damage_bonus, amount: 20}]}]
    flavor:
      en: You feel faster just zipping it up.
      ja: 着るだけで、足が速くなった気がする。

  - id: FAN2-040
    kind: uniform
    name: {en: Royal Mantle, ja: 皇帝のローブ}
    rarity: R
    attribute: impact
    hp: 30
    fits:
      - {en: The Emperor, ja: ジ・エンペラー}
      - {en: Queen, ja: クイーン}
    skills:
      - name: {en: Impact Kaiser, ja: インパクトカイザー}
        cost: 2
        damage: 40
        ex: true
        effects: [{do: damage_bonus, amount: 50, if: {who: opponent, state: [light, medium]}}]
        after: [{do: inflict, state: light, unit: each_reserve}]
    flavor:
      en: Dry clean only.
      ja: 洗たく機には入れないこと。

  - id: FAN2-041
    kind: uniform
    name: {en: Boss's Coat, ja: 番長の学ラン}
    rarity: U
    attribute: slash
    hp: 30
    fits:
      - {en: Hakai-O, ja: ハカイオー}
      - {en: Buldo, ja: ブルド}
      - {en: Nazu, ja: ナズー}
      - {en: Mad Dog, ja: マッドドッグ}
    skills:
      - {name: {en: Gaoh Cannon, ja: 我王砲}, cost: 2, damage: 100, ex: true, pay: [{from: energy, amount: 2}]}
    flavor:
      en: The sleeves have never been used.
      ja: そでは、一度も通したことがない。

  - id: FAN2-042
    kind: uniform
    name: {en: School Blazer, ja: ブレザー}
    rarity: C
    attribute: pierce
    hp: 30
    fits: any
    flavor:
      en: Bought a size up. You'll grow into it.
      ja: すぐ大きくなるからと、少し大きめ。

  - id: FAN2-043
    kind: uniform
    name: {en: Captain's Sash, ja: 隊長のたすき}
    rarity: U
    attribute: impact
    hp: 10
    fits: any
    damage: 10
    standing: [{do: damage_bonus, amount: 10, if: {uniforms: {max: 1}}}]
    flavor:
      en: Whoever wears it gets louder.
      ja: かけると、なぜか声が大きくなる。

  - id: FAN2-044
    kind: uniform
    name: {en: Raincoat, ja: レインコート}
    rarity: C
    attribute: pierce
    hp: 20
    fits: any
    standing: [{do: guard, amount: 10, against: ranged}]
    flavor:
      en: "Keeps off rain, sleet and small missiles."
      ja: 雨も、雪も、小さなミサイルもはじく。

  - id: FAN2-045
    kind: uniform
    name: {en: Kendo Gear, ja: 剣道の防具}
    rarity: C
    attribute: slash
    fits: any
    hp: 10
    standing: [{do: guard, amount: 10, against: melee}, {do: retreat_cost, amount: 1}]
    flavor:
      en: Please air after use.
      ja: 使ったあとは、よく干しましょう。

  - id: FAN2-046
    kind: uniform
    name: {en: Parade Dress, ja: パレードの衣装}
    rarity: SR
    attribute: impact
    hp: 20
    fits: any
    skills:
      - name: {en: Grand Finale, ja: フィナーレ}
        cost: 2
        damage: 40
        ex: true
        effects: [{do: damage_bonus, amount: 20, per: {count: uniforms, max: 5}}]
    flavor:
      en: There is always room for one more ribbon.
      ja: リボンは、あと一つならまだ付けられる。

  - id: FAN2-047
    kind: uniform
    name: {en: Jester's Hat, ja: ピエロのぼうし}
    rarity: R
    attribute: slash
    hp: 30
    fits:
      - {en: Joker, ja: ジョーカー}
      - {en: Nightmare, ja: ナイトメア}
      - {en: Vampire Cat, ja: ヴァンパイアキャット}
    skills:
      - name: {en: Scythe Hurricane, ja: デスサイズハリケーン}
        cost: 2
        damage: 50
        ex: true
        effects: [{do: judge, times: 3, win: [{do: damage_bonus, amount: 30}]}]
    flavor:
      en: The bells make sneaking up a real skill.
      ja: すずが鳴るので、しのびよるのは至難のわざ。

  - id: FAN2-048
    kind: uniform
    name: {en: Flame Jacket, ja: 炎のスカジャン}
    rarity: R
    attribute: impact
    hp: 30
    fits:
      - {en: Ifrit, ja: イフリート}
      - {en: G Rex, ja: Gレックス}
      - {en: Salamander, ja: サラマンダー}
    skills:
      - name: {en: Prominence Raid, ja: プロミネンスレイド}
        cost: 2
        damage: 90
        ex: true
        after: [{do: inflict, state: light, target: you}]
    flavor:
      en: It irons itself.
      ja: アイロンいらず。

  - id: FAN2-079
    kind: uniform
    name: {en: Cheer Outfit, ja: チアの衣装}
    rarity: U
    attribute: impact
    hp: 20
    fits: any
    abilities:
      - name: {en: Pom-poms, ja: ポンポン}
        pay: [{from: hand, card: {kind: unit}}]
        effects: [{do: damage_bonus, amount: 30}]
    flavor:
      en: Give me a D! No, the other way round.
      ja: 人文字の「D」が、いつも反対向き。

  - id: FAN2-082
    kind: uniform
    name: {en: Team Scarf, ja: おそろいのマフラー}
    rarity: U
    attribute: pierce
    hp: 20
    fits: any
    triggers: [{when: main_falls, where: main, effects: [{do: move_energy, amount: 2, to: reserve}]}]
    flavor:
      en: Knitted long enough for five.
      ja: 五人でまけるように、長めに編んだ。

  - id: FAN2-086
    kind: uniform
    name: {en: Hedgehog Hoodie, ja: ハリネズミパーカー}
    rarity: U
    attribute: slash
    hp: 10
    fits: any
    triggers: [{when: damaged, effects: [{do: damage, amount: 10, unit: attacker}]}]
    flavor:
      en: Hugs are at your own risk.
      ja: だきつくときは、気をつけて。
