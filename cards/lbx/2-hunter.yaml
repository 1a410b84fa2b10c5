# Hunter and the heavy machines: let the opponent move first, then shoot their AP down.
format: 1
game: lbx
set: {id: FAN1, name: {en: First Clash, ja: ファースト・クラッシュ}}
cards:
  - id: FAN1-018
    kind: lbx
    name: {en: Hunter, ja: ハンター}
    attribute: pierce
    color: red
    ap: {0: 2000, 1: 4000, 4: 5000}
    action: {attributes: [impact], ap: 4000}
    function:
      name: {en: Stinger Missile, ja: スティンガーミサイル}
      cost: [impact]
      name_cost: [any]
      ap: 8000
      damage: 4
    rarity: R
    flavor:
      en: It has been behind that milk carton since lunch.
      ja: お昼からずっと、牛乳パックのかげにいる。

  - id: FAN1-019
    kind: lbx
    name: {en: Hunter, ja: ハンター}
    attribute: pierce
    color: red
    ap: {0: 2000, 1: 3000, 2: 3500}
    action: {attributes: [pierce, impact], ap: 3500}
    ability:
      effects:
        - {do: ap_bonus, amount: 1000, if: [{first: false}]}
        - {do: damage_bonus, amount: 1, if: [{first: false}]}
    rarity: C
    flavor:
      en: After you. No, really, after you.
      ja: お先にどうぞ。いや、ほんとにどうぞ。

  - id: FAN1-020
    kind: lbx
    name: {en: Hunter, ja: ハンター}
    attribute: impact
    color: red
    ap: {0: 2000, 1: 3000, 3: 5000}
    action: {attributes: [pierce], ap: 4000}
    function:
      name: {en: Quick Shot, ja: クイックショット}
      cost: [any]
      ap: 6000
      damage: 2
      effects:
        - {do: ap_bonus, target: opponent, amount: -1000}
    rarity: U
    flavor:
      en: Aiming is for people with time.
      ja: ねらっているヒマなんてない。

  - id: FAN1-021
    kind: lbx
    name: {en: Fenrir, ja: フェンリル}
    type: {en: Hunter, ja: ハンター}
    attribute: pierce
    color: red
    ap: {2: 5000, 4: 6000}
    action: {attributes: [impact], ap: 4000}
    function:
      name: {en: Hawkeye Drive, ja: ホークアイドライブ}
      cost: [pierce, any]
      ap: 8000
      damage: 4
    rarity: SR
    flavor:
      en: It can hit one sesame seed and spare the bun.
      ja: パンを傷つけず、ゴマだけをうちぬく。

  - id: FAN1-022
    kind: lbx
    name: {en: Buldo, ja: ブルド}
    attribute: impact
    color: red
    ap: {0: 4500, 3: 5500}
    action: {attributes: [pierce], ap: 4000}
    rarity: C
    flavor:
      en: Stairs are its only natural enemy.
      ja: 天敵は階段。

  - id: FAN1-023
    kind: lbx
    name: {en: Buldo Kai, ja: ブルド改}
    type: {en: Buldo, ja: ブルド}
    attribute: impact
    color: red
    ap: {0: 3000, 3: 5000}
    action: {attributes: [pierce], ap: 4000}
    function:
      name: {en: Hyper Energy Shot, ja: ハイパーエネルギー弾}
      cost: [impact, any]
      ap: 7500
      damage: 3
    rarity: C
    flavor:
      en: Now with bigger treads. Still no good on stairs.
      ja: キャタピラを大きくした。階段はまだ無理。

  - id: FAN1-024
    kind: lbx
    name: {en: Amazoness, ja: アマゾネス}
    attribute: pierce
    color: red
    ap: {0: 3500, 2: 4500}
    action: {attributes: [slash, impact], ap: 3500}
    ability:
      level: 1
      effects:
        - {do: ap_bonus, target: opponent, amount: -2000, if: [{first: true}]}
    rarity: C
    flavor:
      en: The potted fern is her jungle.
      ja: 植木ばちのシダが、彼女のジャングル。

  - id: FAN1-025
    kind: lbx
    name: {en: Scope & Shield, ja: スコープとたて}
    team: [{en: Hunter, ja: ハンター}, {en: Achilles, ja: アキレス}]
    attribute: impact
    color: red
    ap: {0: 4000, 3: 5500}
    action: {attributes: [slash, pierce, impact], ap: 2500}
    rarity: U
    flavor:
      en: One keeps watch. The other keeps talking.
      ja: 一機は見張り役。もう一機はおしゃべり役。

  - id: FAN1-026
    kind: support
    name: {en: Smoke Bomb, ja: けむり玉}
    color: red
    action: {attributes: [slash, impact], ap: 3500}
    effects:
      - {do: ap_bonus, target: opponent, amount: -2000}
    rarity: C
    flavor:
      en: Two parts flour, one part mischief.
      ja: 材料は小麦粉と、いたずら心。

  - id: FAN1-027
    kind: support
    name: {en: Hunter Rifle, ja: ハンターライフル}
    color: red
    only: [{en: Hunter, ja: ハンター}]
    action: {attributes: [pierce], ap: 4000}
    effects:
      - {do: ap_bonus, target: opponent, amount: -3000}
    rarity: U
    flavor:
      en: 'Range: all the way to the far end of the desk.'
      ja: 射程は、机のはしからはしまで。

  - id: FAN1-028
    kind: support
    name: {en: Red Alert, ja: レッドアラート}
    color: red
    action: {attributes: [slash, impact], ap: 3500}
    effects:
      - {do: ap_bonus, amount: 1500}
      - {do: damage_bonus, amount: 1, if: [{lbx: {color: red}}]}
    rarity: C
    flavor:
      en: The little light blinks. Everybody ducks.
      ja: ランプが光ったら、みんなふせろ。

  - id: FAN1-029
    kind: support
    name: {en: Perfect Ambush, ja: まちぶせ作戦}
    color: red
    level: 3
    action: {attributes: [slash], ap: 4000}
    effects:
      - {do: ap_bonus, target: opponent, amount: -2000}
      - {do: damage_bonus, amount: 1}
    rarity: U
    flavor:
      en: Nobody ever suspects the pencil case.
      ja: 筆箱を疑う人はいない。

  - id: FAN1-030
    kind: lbx
    name: {en: Assassin, ja: アサシン}
    attribute: pierce
    color: red
    ap: {0: 2500, 3: 4000}
    action: {attributes: [impact], ap: 4000}
    function:
      name: {en: Silent Shot, ja: サイレントショット}
      cost: [pierce, any]
      ap: 6500
      damage: 4
    triggers:
      - when: played
        effects:
          - {do: seal, what: support, if: [{first: false}]}
    rarity: R
    flavor:
      en: It isn't in the group photo. Or is it?
      ja: 集合写真には写っていない。……本当に？

  - id: FAN1-031
    kind: lbx
    name: {en: Buster, ja: バスター}
    attribute: pierce
    color: blue
    ap: {0: 3500, 3: 5000}
    action: {attributes: [slash, impact], ap: 3000}
    ability:
      effects:
        - {do: move, from: chance, to: trash, then: [{do: ap_bonus, target: opponent, amount: -3000}]}
    rarity: U
    flavor:
      en: It counts its shots out loud.
      ja: うった数を、声に出して数える。

  - id: FAN1-032
    kind: support
    name: {en: High Ground, ja: 本だなの上}
    color: blue
    action: {attributes: [pierce, impact], ap: 3500}
    effects:
      - {do: ap_bonus, amount: 1500}
      - {do: ap_bonus, amount: 2000, if: [{lbx: {attribute: pierce}}, {first: false}]}
    rarity: C
    flavor:
      en: The dictionary has the best view.
      ja: いちばん見晴らしがいいのは、辞書の上。

  - id: FAN1-033
    kind: support
    name: {en: Jamming, ja: ジャミング}
    color: blue
    action: {attributes: [slash, pierce], ap: 3000}
    effects:
      - {do: ap_bonus, target: opponent, amount: -1500}
      - {do: ap_bonus, target: opponent, amount: -2000, if: [{who: opponent, function: true}]}
    rarity: U
    flavor:
      en: Somebody has switched on the microwave.
      ja: だれかが電子レンジを使っている。
