# Hakai-O and other late bloomers: every early loss is a level, and levels are everything.
format: 1
game: lbx
set: {id: FAN1, name: {en: First Clash, ja: ファースト・クラッシュ}}
cards:
  - id: FAN1-034
    kind: lbx
    name: {en: Hakai-O, ja: ハカイオー}
    attribute: impact
    color: red
    ap: {0: 1500, 3: 5000, 5: 7000}
    action: {attributes: [slash, impact], ap: 3500}
    function:
      name: {en: Gaoh Cannon, ja: 我王砲}
      cost: [impact]
      ap: 6500
      damage: 2
    rarity: R
    flavor:
      en: It only starts trying once it is dented.
      ja: へこんでからが本番だ。

  - id: FAN1-035
    kind: lbx
    name: {en: Hakai-O, ja: ハカイオー}
    attribute: impact
    color: red
    ap: {0: 1000, 2: 3500, 4: 5500}
    action: {attributes: [impact], ap: 4500}
    ability:
      level: 3
      effects:
        - {do: damage_bonus, amount: 3, if: [{action: hit}]}
    rarity: U
    flavor:
      en: Its sword was a saw, and it remembers.
      ja: その剣は、ノコギリだったころを覚えている。

  - id: FAN1-036
    kind: lbx
    name: {en: Hakai-O Zetto, ja: ハカイオー絶斗}
    type: {en: Hakai-O, ja: ハカイオー}
    attribute: impact
    color: red
    ap: {4: 6500, 6: 8000}
    action: {attributes: [slash], ap: 4000}
    function:
      name: {en: Super Gaoh Cannon, ja: 超我王砲}
      cost: [impact, any, any]
      ap: 10000
      damage: 1
      effects:
        - {do: damage_bonus, amount: 1, per: {count: level}}
    rarity: SR
    flavor:
      en: Rebuilt from every piece that ever fell off.
      ja: こわれた部品を全部集めて、生まれ変わった。

  - id: FAN1-037
    kind: lbx
    name: {en: Kabuto, ja: カブト}
    attribute: impact
    color: blue
    ap: {0: 2500, 3: 5000}
    action: {attributes: [slash, pierce], ap: 3500}
    triggers:
      - when: loses
        effects:
          - {do: move, from: trash, to: level}
    rarity: C
    flavor:
      en: Flip it on its back and it lies there, thinking.
      ja: ひっくり返されると、そのまま考えごとをする。

  - id: FAN1-038
    kind: lbx
    name: {en: Titan, ja: タイタン}
    attribute: impact
    color: red
    ap: {0: 2000, 3: 5500, 6: 7500}
    action: {attributes: [pierce, impact], ap: 3500}
    rarity: C
    flavor:
      en: Still warming up. Ask again later.
      ja: ただいま準備運動中。またあとで。

  - id: FAN1-039
    kind: lbx
    name: {en: Salamander, ja: サラマンダー}
    attribute: slash
    color: red
    ap: {0: 2500, 3: 3500}
    action: {attributes: [slash, impact], ap: 3500}
    ability:
      effects:
        - {do: ap_bonus, amount: 500, per: {count: level, max: 6}}
    rarity: U
    flavor:
      en: Each defeat is one more log on the fire.
      ja: 負けるたびに、心の火にまきをくべる。

  - id: FAN1-040
    kind: lbx
    name: {en: Training Dummy, ja: 練習用ダミー}
    attribute: impact
    color: blue
    ap: {0: 500, 4: 4000}
    action: {attributes: [slash, pierce], ap: 2000}
    triggers:
      - when: played
        effects:
          - {do: damage_bonus, target: opponent, amount: -1}
    rarity: C
    flavor:
      en: Nine hundred losses, and still smiling.
      ja: 九百連敗。それでも笑顔。

  - id: FAN1-041
    kind: lbx
    name: {en: Boss & Rookie, ja: 番長と新入り}
    team: [{en: Hakai-O, ja: ハカイオー}, {en: Achilles, ja: アキレス}]
    attribute: impact
    color: red
    ap: {0: 2500, 4: 5500}
    action: {attributes: [pierce, impact], ap: 3500}
    triggers:
      - when: loses
        effects:
          - {do: ap_bonus, amount: 1500, turn: next}
    rarity: U
    flavor:
      en: Yesterday's rivals share today's lunch.
      ja: 昨日のライバルと、今日は弁当を半分こ。

  - id: FAN1-042
    kind: support
    name: {en: Hard Training, ja: もう特訓}
    color: red
    action: {attributes: [slash, impact], ap: 3500}
    effects:
      - {do: move, from: trash, to: level}
      - {do: damage_bonus, target: opponent, amount: -2}
    rarity: C
    flavor:
      en: A hundred laps of the lunch tray.
      ja: 給食のおぼんを百周。

  - id: FAN1-043
    kind: support
    name: {en: Smash Blade, ja: ぶっこわしの剣}
    color: red
    only: [{en: Hakai-O, ja: ハカイオー}]
    action: {attributes: [impact], ap: 4500}
    effects:
      - {do: ap_bonus, amount: 500, per: {count: level, max: 6}}
      - {do: damage_bonus, amount: 1, if: [{action: hit}]}
    rarity: U
    flavor:
      en: It doesn't cut things. It persuades them.
      ja: 切るのではない。たたき割るのだ。

  - id: FAN1-044
    kind: support
    name: {en: Payback, ja: お返しだ！}
    color: red
    level: 5
    action: {attributes: [pierce, impact], ap: 3000}
    effects:
      - {do: ap_bonus, amount: 2000}
      - {do: damage_bonus, amount: 2}
    rarity: R
    flavor:
      en: He has kept a list.
      ja: やられた回数は、全部メモしてある。

  - id: FAN1-045
    kind: support
    name: {en: Cardboard Wall, ja: ダンボールの壁}
    color: blue
    action: {attributes: [slash, pierce, impact], ap: 2500}
    effects:
      - {do: damage_bonus, target: opponent, amount: -1}
      - {do: damage_bonus, target: opponent, amount: -3, if: [{who: opponent, function: true}]}
    rarity: C
    flavor:
      en: This side up. Handle with confidence.
      ja: 天地無用。攻撃も無用。

  - id: FAN1-046
    kind: lbx
    name: {en: G Rex, ja: Gレックス}
    attribute: impact
    color: red
    ap: {2: 4500, 4: 5500}
    action: {attributes: [slash, pierce], ap: 3000}
    ability:
      effects:
        - {do: mill, amount: 1}
        - {do: ap_bonus, amount: 2500}
    rarity: R
    flavor:
      en: It leaves footprints in the table.
      ja: テーブルに足あとが残る。

  - id: FAN1-047
    kind: lbx
    name: {en: Ifrit, ja: イフリート}
    type: {en: G Rex, ja: Gレックス}
    attribute: impact
    color: red
    ap: {4: 6500}
    action: {attributes: [slash], ap: 4000}
    function:
      name: {en: Prominence Raid, ja: プロミネンスレイド}
      cost: [impact, any]
      ap: 11000
      damage: 6
      effects:
        - {do: mill, amount: 2}
    rarity: SR
    flavor:
      en: Keep a glass of water nearby.
      ja: コップの水を用意してから遊ぼう。

  - id: FAN1-048
    kind: lbx
    name: {en: Salamander, ja: サラマンダー}
    attribute: impact
    color: red
    ap: {0: 4000, 3: 5000}
    action: {attributes: [slash, impact], ap: 3000}
    triggers:
      - when: played
        effects:
          - {do: damage_bonus, amount: 2, if: [{deck: {max: 8}}]}
    rarity: C
    flavor:
      en: A candle is brightest at the very end.
      ja: ろうそくは、最後がいちばん明るい。

  - id: FAN1-049
    kind: support
    name: {en: Overheat, ja: オーバーヒート}
    color: red
    action: {attributes: [impact], ap: 3500}
    effects:
      - {do: mill, amount: 1}
      - {do: ap_bonus, amount: 4000}
    rarity: U
    flavor:
      en: That smell? That is the smell of victory.
      ja: こげくさい？ これが勝利のにおいだ。

  - id: FAN1-050
    kind: support
    name: {en: Last Stand, ja: がけっぷち}
    color: red
    action: {attributes: [slash, pierce], ap: 3000}
    effects:
      - {do: ap_bonus, amount: 1000}
      - {do: ap_bonus, amount: 2500, if: [{deck: {max: 6}}]}
    rarity: R
    flavor:
      en: One heel is already off the table.
      ja: かかとはもう、机の外。
