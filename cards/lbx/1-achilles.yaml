# Achilles and friends: win a battle, then spend that win on an Attack Function.
format: 1
game: lbx
set: {id: FAN1, name: {en: First Clash, ja: ファースト・クラッシュ}}
cards:
  - id: FAN1-001
    kind: lbx
    name: {en: Achilles, ja: アキレス}
    attribute: pierce
    color: blue
    ap: {0: 2000, 1: 4000, 4: 5000}
    action: {attributes: [slash], ap: 4000}
    function:
      name: {en: Lightning Lance, ja: ライトニングランス}
      cost: [any]
      name_cost: [any]
      ap: 8000
      damage: 4
    rarity: R
    flavor:
      en: It came in a plain case, with no manual and no price tag.
      ja: 説明書も値札もないケースに入っていた。

  - id: FAN1-002
    kind: lbx
    name: {en: Achilles, ja: アキレス}
    attribute: pierce
    color: blue
    ap: {0: 2500, 1: 3500, 3: 5000}
    action: {attributes: [slash, impact], ap: 3500}
    function:
      name: {en: Trident, ja: トライデント}
      cost: [pierce]
      ap: 6500
      damage: 2
    rarity: C
    flavor:
      en: Three quick jabs, practised on an eraser.
      ja: 消しゴム相手に練習した三連突き。

  - id: FAN1-003
    kind: lbx
    name: {en: Achilles, ja: アキレス}
    attribute: slash
    color: blue
    ap: {0: 2500, 2: 3500}
    action: {attributes: [pierce], ap: 4000}
    ability:
      effects:
        - {do: ap_bonus, amount: 1500, if: [{first: true}]}
        - {do: damage_bonus, amount: 1, if: [{first: true}]}
    rarity: U
    flavor:
      en: Every scratch on the shield has a story.
      ja: シールドの傷には、一つずつ思い出がある。

  - id: FAN1-004
    kind: lbx
    name: {en: Achilles V Mode, ja: アキレスVモード}
    type: {en: Achilles, ja: アキレス}
    attribute: pierce
    color: blue
    ap: {2: 5000, 4: 6000}
    action: {attributes: [slash], ap: 4000}
    function:
      name: {en: Golden Rush, ja: ゴールドラッシュ}
      name_cost: [any, any]
      ap: 9500
      damage: 4
    rarity: SR
    flavor:
      en: It shines like gold and listens to nobody.
      ja: 金色にかがやくと、だれの言うことも聞かない。

  - id: FAN1-005
    kind: lbx
    name: {en: Warrior, ja: ウォーリアー}
    attribute: slash
    color: blue
    ap: {0: 2000, 1: 3000, 3: 5000}
    action: {attributes: [pierce, impact], ap: 3500}
    function:
      name: {en: Power Slash, ja: パワースラッシュ}
      cost: [slash, any]
      ap: 7500
      damage: 3
    rarity: C
    flavor:
      en: Everybody's first LBX. Nobody throws theirs away.
      ja: みんなの最初の一機。だれも手放さない。

  - id: FAN1-006
    kind: lbx
    name: {en: Gladiator, ja: グラディエーター}
    attribute: pierce
    color: blue
    ap: {0: 4000, 3: 5500}
    action: {attributes: [pierce, impact], ap: 3000}
    rarity: C
    flavor:
      en: It bows to the crowd, even when the crowd is one cat.
      ja: 観客がネコ一ぴきでも、きちんとおじぎ。

  - id: FAN1-007
    kind: lbx
    name: {en: Musha, ja: ムシャ}
    attribute: slash
    color: blue
    ap: {0: 2500, 1: 4000, 3: 6000}
    action: {attributes: [slash, pierce], ap: 3500}
    rarity: C
    flavor:
      en: It loses once, to be polite.
      ja: 最初の一本は、礼儀としてゆずる。

  - id: FAN1-008
    kind: lbx
    name: {en: Lance & Kunai, ja: ヤリとクナイ}
    team: [{en: Achilles, ja: アキレス}, {en: Kunoichi, ja: クノイチ}]
    attribute: pierce
    color: blue
    ap: {0: 4000, 3: 5500}
    action: {attributes: [slash, pierce, impact], ap: 2500}
    rarity: U
    flavor:
      en: '"You go left." "My left or yours?"'
      ja: 「左をたのむ！」「どっちから見て左？」

  - id: FAN1-009
    kind: support
    name: {en: Fresh Battery, ja: 新しい電池}
    color: blue
    action: {attributes: [slash, impact], ap: 3500}
    effects:
      - {do: ap_bonus, amount: 2000}
    rarity: C
    flavor:
      en: Borrowed from the TV remote. Don't tell.
      ja: テレビのリモコンから借りてきた。ないしょだよ。

  - id: FAN1-010
    kind: support
    name: {en: Achilles Lance, ja: アキレスランス}
    color: blue
    only: [{en: Achilles, ja: アキレス}]
    action: {attributes: [pierce], ap: 4000}
    effects:
      - {do: ap_bonus, amount: 2500}
      - {do: damage_bonus, amount: 1}
    rarity: U
    flavor:
      en: As long as a pencil, and much sharper.
      ja: 長さはえんぴつ、するどさは本物。

  - id: FAN1-011
    kind: support
    name: {en: Blue Streak, ja: 青いいなずま}
    color: blue
    action: {attributes: [slash, impact], ap: 3500}
    effects:
      - {do: ap_bonus, amount: 3000, if: [{lbx: {color: blue}}]}
    rarity: C
    flavor:
      en: Did you blink? Then you missed it.
      ja: まばたきした？ じゃあ見のがしたね。

  - id: FAN1-012
    kind: support
    name: {en: Never Give Up, ja: あきらめない心}
    color: blue
    level: 4
    action: {attributes: [impact], ap: 4000}
    effects:
      - {do: ap_bonus, amount: 3500}
    rarity: U
    flavor:
      en: Four losses are only four lessons.
      ja: 四回負けたら、四回分強くなる。

  - id: FAN1-013
    kind: lbx
    name: {en: Odin, ja: オーディーン}
    attribute: pierce
    color: blue
    ap: {3: 5500, 5: 7000}
    action: {attributes: [slash], ap: 3500}
    function:
      name: {en: Gungnir, ja: グングニル}
      cost: [pierce, any]
      ap: 9000
      damage: 3
      effects:
        - {do: seal, what: support}
    rarity: SR
    flavor:
      en: The ceiling is the only thing it has never beaten.
      ja: まだ勝てない相手は、天井だけ。

  - id: FAN1-014
    kind: lbx
    name: {en: Odin, ja: オーディーン}
    attribute: pierce
    color: blue
    ap: {1: 4000, 3: 5500}
    action: {attributes: [slash, impact], ap: 3000}
    function:
      name: {en: JET Striker, ja: JETストライカー}
      cost: [pierce, any]
      ap: 6500
      damage: 2
      effects:
        - {do: ap_bonus, amount: 2000, turn: next}
    rarity: R
    flavor:
      en: Please close the windows before take-off.
      ja: 飛ばす前に、窓を閉めてください。

  - id: FAN1-015
    kind: lbx
    name: {en: Knight & Wings, ja: 騎士とつばさ}
    team: [{en: Achilles, ja: アキレス}, {en: Odin, ja: オーディーン}]
    attribute: pierce
    color: blue
    ap: {1: 4000, 4: 6000}
    action: {attributes: [slash, pierce], ap: 3000}
    triggers:
      - when: loses
        effects:
          - {do: move, from: trash, to: hand, card: {name: {en: Odin, ja: オーディーン}}}
    rarity: R
    flavor:
      en: When one falls, the other takes off.
      ja: 一機がたおれたとき、もう一機が飛び立つ。

  - id: FAN1-016
    kind: lbx
    name: {en: Achilles Deed, ja: アキレスディード}
    type: {en: Achilles, ja: アキレス}
    attribute: pierce
    color: red
    ap: {1: 4000, 3: 5000}
    action: {attributes: [slash, impact], ap: 3500}
    function:
      name: {en: Black Storm, ja: ブラックストーム}
      cost: [pierce]
      name_cost: [any]
      ap: 7000
      damage: 2
      effects:
        - {do: mill, target: opponent, amount: 1, if: [{who: opponent, lbx: {color: blue}}]}
        - {do: ap_bonus, target: opponent, amount: -1000}
    rarity: R
    flavor:
      en: The same face, but it never says hello.
      ja: 顔はそっくり。でも、あいさつはしない。

  - id: FAN1-017
    kind: support
    name: {en: Flight Mode, ja: 飛行形態}
    color: blue
    only: [{en: Odin, ja: オーディーン}]
    action: {attributes: [pierce, impact], ap: 3000}
    effects:
      - {do: ap_bonus, amount: 1500}
      - {do: seal, what: support}
      - {do: damage_bonus, amount: 1}
    rarity: U
    flavor:
      en: Fold the arms, tuck the legs, mind the lamp.
      ja: うでをたたんで、足をしまって、電灯に注意。
