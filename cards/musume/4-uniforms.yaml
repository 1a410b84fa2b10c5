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
    fits:
      - {en: Achilles, ja: アキレス}
      - {en: Warrior, ja: ウォーリアー}
      - {en: Odin, ja: オーディーン}
    hp: 20
    skills:
      - {name: {en: Lightning Lance, ja: ライトニングランス}, cost: 3, damage: 60, ex: true}
    flavor:
      en: "It flutters even indoors, somehow."
      ja: なぜか、部屋の中でもなびく。

  - id: FAN2-038
    kind: uniform
    name: {en: Scout's Poncho, ja: 見はりのポンチョ}
    rarity: U
    attribute: impact
    fits:
      - {en: Hunter, ja: ハンター}
      - {en: Buster, ja: バスター}
      - {en: Fenrir, ja: フェンリル}
      - {en: Assassin, ja: アサシン}
    damage: 10
    skills:
      - name: {en: Hawkeye Drive, ja: ホークアイドライブ}
        cost: 2
        damage: 30
        ex: true
        after: [{do: damage, amount: 20, unit: reserve}]
    flavor:
      en: Birds keep trying to nest in it.
      ja: よく小鳥が巣を作りに来る。

  - id: FAN2-039
    kind: uniform
    name: {en: Track Jacket, ja: ジャージ}
    rarity: C
    attribute: slash
    fits: any
    hp: 10
    standing: [{do: retreat_cost, amount: -1}]
    flavor:
      en: You feel faster just zipping it up.
      ja: 着るだけで、足が速くなった気がする。

  - id: FAN2-040
    kind: uniform
    name: {en: Royal Mantle, ja: 皇帝のローブ}
    rarity: R
    attribute: impact
    fits:
      - {en: The Emperor, ja: ジ・エンペラー}
      - {en: Queen, ja: クイーン}
      - {en: Zenon, ja: ゼノン}
    hp: 20
    skills:
      - name: {en: Impact Kaiser, ja: インパクトカイザー}
        cost: 3
        damage: 50
        ex: true
        effects: [{do: inflict, state: medium}]
    flavor:
      en: Dry clean only.
      ja: 洗たく機には入れないこと。

  - id: FAN2-041
    kind: uniform
    name: {en: Boss's Coat, ja: 番長の学ラン}
    rarity: U
    attribute: slash
    fits:
      - {en: Hakai-O, ja: ハカイオー}
      - {en: Buldo, ja: ブルド}
      - {en: Nazu, ja: ナズー}
      - {en: Mad Dog, ja: マッドドッグ}
    hp: 10
    skills:
      - {name: {en: Gaoh Cannon, ja: 我王砲}, cost: 3, damage: 80, ex: true, after: [{do: discard_energy}]}
    flavor:
      en: The sleeves have never been used.
      ja: そでは、一度も通したことがない。

  - id: FAN2-042
    kind: uniform
    name: {en: School Blazer, ja: ブレザー}
    rarity: C
    attribute: pierce
    fits: any
    hp: 20
    flavor:
      en: Bought a size up. You'll grow into it.
      ja: すぐ大きくなるからと、少し大きめ。

  - id: FAN2-043
    kind: uniform
    name: {en: Captain's Sash, ja: 隊長のたすき}
    rarity: U
    attribute: impact
    fits: any
    damage: 10
    flavor:
      en: Whoever wears it gets louder.
      ja: かけると、なぜか声が大きくなる。

  - id: FAN2-044
    kind: uniform
    name: {en: Raincoat, ja: レインコート}
    rarity: C
    attribute: pierce
    fits: any
    hp: 10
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
    fits: any
    hp: 10
    skills:
      - name: {en: Grand Finale, ja: フィナーレ}
        cost: 3
        damage: 30
        ex: true
        effects: [{do: damage_bonus, amount: 10, per: {count: uniforms, max: 5}}]
    flavor:
      en: There is always room for one more ribbon.
      ja: リボンは、あと一つならまだ付けられる。

  - id: FAN2-047
    kind: uniform
    name: {en: Jester's Hat, ja: ピエロのぼうし}
    rarity: R
    attribute: slash
    fits:
      - {en: Joker, ja: ジョーカー}
      - {en: Nightmare, ja: ナイトメア}
      - {en: Vampire Cat, ja: ヴァンパイアキャット}
    hp: 20
    skills:
      - name: {en: Scythe Hurricane, ja: デスサイズハリケーン}
        cost: 2
        damage: 30
        ex: true
        effects:
          - do: judge
            win: [{do: damage_bonus, amount: 20}, {do: judge, win: [{do: damage_bonus, amount: 40}]}]
    flavor:
      en: The bells make sneaking up a real skill.
      ja: すずが鳴るので、しのびよるのは至難のわざ。

  - id: FAN2-048
    kind: uniform
    name: {en: Flame Jacket, ja: 炎のスカジャン}
    rarity: R
    attribute: impact
    fits:
      - {en: Ifrit, ja: イフリート}
      - {en: G Rex, ja: Gレックス}
      - {en: Salamander, ja: サラマンダー}
    hp: 30
    skills:
      - name: {en: Prominence Raid, ja: プロミネンスレイド}
        cost: 4
        damage: 100
        ex: true
        after: [{do: inflict, state: light, target: you}]
    flavor:
      en: It irons itself.
      ja: アイロンいらず。
