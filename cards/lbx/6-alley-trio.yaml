# Queen, Nazu and Mad Dog: small Attack Functions that team cards pay for. Then the workshop.
format: 1
game: lbx
set: {id: FAN1, name: {en: First Clash, ja: ファースト・クラッシュ}}
cards:
  - id: FAN1-085
    kind: lbx
    name: {en: Queen, ja: クイーン}
    attribute: pierce
    color: red
    ap: {0: 3500, 3: 4000}
    action: {attributes: [impact], ap: 4000}
    function:
      name: {en: Grace Missile, ja: グレイスミサイル}
      name_cost: [any]
      ap: 8000
      damage: 2
    rarity: R
    flavor:
      en: She hovers, because floors are for other people.
      ja: ゆかを歩くなんて、女王のすることじゃない。

  - id: FAN1-086
    kind: lbx
    name: {en: Nazu, ja: ナズー}
    attribute: impact
    color: blue
    ap: {0: 3500, 3: 4000}
    action: {attributes: [slash], ap: 4000}
    function:
      name: {en: Rain Bullet, ja: レインバレット}
      name_cost: [any]
      ap: 7500
      damage: 2
      effects:
        - {do: ap_bonus, target: opponent, amount: -1000, turn: next}
    rarity: U
    flavor:
      en: It looks forward to bath time.
      ja: おふろの時間が待ちきれない。

  - id: FAN1-087
    kind: lbx
    name: {en: Mad Dog, ja: マッドドッグ}
    attribute: slash
    color: red
    ap: {0: 3500, 3: 4000}
    action: {attributes: [pierce], ap: 4000}
    function:
      name: {en: Phantom Claw, ja: まぼろしのツメ}
      name_cost: [any]
      ap: 6500
      damage: 3
    rarity: U
    flavor:
      en: It can turn invisible, but it can't stop growling.
      ja: 姿は消せても、うなり声は消せない。

  - id: FAN1-088
    kind: lbx
    name: {en: Alley Trio, ja: うら通り三人組}
    team: [{en: Queen, ja: クイーン}, {en: Nazu, ja: ナズー}, {en: Mad Dog, ja: マッドドッグ}]
    attribute: impact
    color: red
    ap: {0: 3500, 3: 5000}
    action: {attributes: [slash, pierce, impact], ap: 2000}
    function:
      name: {en: Triple Trouble, ja: トリプルトラブル}
      cost: [slash, pierce, impact]
      ap: 9500
      damage: 5
    rarity: SR
    flavor:
      en: They have rehearsed the pose more than the battle.
      ja: バトルより、決めポーズの練習が長い。

  - id: FAN1-089
    kind: lbx
    name: {en: Queen & Nazu, ja: クイーン＆ナズー}
    team: [{en: Queen, ja: クイーン}, {en: Nazu, ja: ナズー}]
    attribute: pierce
    color: blue
    ap: {0: 3500, 3: 4000}
    action: {attributes: [slash, impact], ap: 3000}
    triggers:
      - when: played
        effects:
          - {do: ap_bonus, amount: 2000, if: [{first: true}]}
    rarity: C
    flavor:
      en: She steers. He is the boat.
      ja: かじを取るのは彼女。船になるのは彼。

  - id: FAN1-090
    kind: lbx
    name: {en: Nazu & Mad Dog, ja: ナズーと番犬}
    team: [{en: Nazu, ja: ナズー}, {en: Mad Dog, ja: マッドドッグ}]
    attribute: impact
    color: blue
    ap: {0: 3500, 2: 5000}
    action: {attributes: [slash, pierce], ap: 3000}
    triggers:
      - when: loses
        effects:
          - {do: move, from: trash, to: chance, card: {name: {en: Alley Trio, ja: うら通り三人組}}}
    rarity: C
    flavor:
      en: When in trouble, they shout for the third.
      ja: 困ったら、大声で三人目を呼ぶ。

  - id: FAN1-091
    kind: lbx
    name: {en: Queen & Mad Dog, ja: 女王と番犬}
    team: [{en: Queen, ja: クイーン}, {en: Mad Dog, ja: マッドドッグ}]
    attribute: slash
    color: red
    ap: {0: 4000, 3: 5000}
    action: {attributes: [pierce, impact], ap: 3000}
    triggers:
      - when: wins
        effects:
          - {do: ap_bonus, amount: 1000, turn: next}
    rarity: C
    flavor:
      en: Sit. Stay. Charge.
      ja: おすわり。待て。とつげき。

  - id: FAN1-092
    kind: support
    name: {en: Team Huddle, ja: 作戦会議}
    color: blue
    action: {attributes: [slash, pierce, impact], ap: 2000}
    effects:
      - {do: move, from: level, to: chance, optional: true}
      - {do: ap_bonus, amount: 2000}
    rarity: C
    flavor:
      en: 'The plan is: everybody at once.'
      ja: 作戦はこうだ。「全員でいっせいに」。

  - id: FAN1-093
    kind: support
    name: {en: Pile On, ja: よってたかって}
    color: red
    only: [{en: Queen, ja: クイーン}, {en: Nazu, ja: ナズー}, {en: Mad Dog, ja: マッドドッグ}]
    action: {attributes: [slash, pierce, impact], ap: 2000}
    effects:
      - {do: ap_bonus, amount: 1500}
      - {do: ap_bonus, amount: 1000, if: [{function: true}]}
      - {do: damage_bonus, amount: 1, if: [{function: true}]}
    rarity: U
    flavor:
      en: Three against one is still teamwork.
      ja: 三対一だって、りっぱなチームワーク。

  - id: FAN1-094
    kind: support
    name: {en: Secret Base, ja: ひみつ基地}
    color: red
    action: {attributes: [impact], ap: 3000}
    effects:
      - {do: move, from: trash, to: hand, card: {kind: lbx}}
      - {do: ap_bonus, amount: 1000, turn: next}
    rarity: C
    flavor:
      en: Behind the gym. The password is "password".
      ja: 場所は体育館の裏。合言葉は「合言葉」。

  - id: FAN1-095
    kind: lbx
    name: {en: Fairy, ja: フェアリー}
    attribute: pierce
    color: blue
    ap: {0: 1500, 3: 3000}
    action: {attributes: [slash, impact], ap: 2000}
    ability:
      level: 2
      effects:
        - {do: move, from: trash, to: deck, card: {kind: lbx}}
    rarity: R
    flavor:
      en: It carries very, very small bandages.
      ja: とても小さなばんそうこうを持っている。

  - id: FAN1-096
    kind: lbx
    name: {en: Lucifer, ja: ルシファー}
    attribute: slash
    color: blue
    ap: {3: 5000, 5: 6500}
    action: {attributes: [pierce, impact], ap: 3000}
    function:
      name: {en: Seraph Wing, ja: セラフウイング}
      cost: [slash, any]
      ap: 8500
      damage: 2
      effects:
        - {do: move, from: trash, to: deck, amount: 2, card: {kind: lbx}}
    rarity: SR
    flavor:
      en: Too beautiful to take out of the box. It let itself out.
      ja: 箱から出すのがもったいない。だから自分で出てきた。

  - id: FAN1-097
    kind: lbx
    name: {en: Apollo Kaiser, ja: アポロカイザー}
    attribute: slash
    color: red
    ap: {1: 3500, 3: 4500}
    action: {attributes: [pierce, impact], ap: 3000}
    function:
      name: {en: Storm Sword, ja: ストームソード}
      cost: [slash, any]
      ap: 7500
      damage: 2
      effects:
        - {do: ap_bonus, amount: 500, per: {count: level, who: opponent, max: 4}}
    ability:
      effects:
        - {do: move, from: hand, to: trash, then: [{do: ap_bonus, amount: 2000}]}
    rarity: R
    flavor:
      en: It brings its own sunrise.
      ja: 登場するときは、朝日も持参。

  - id: FAN1-098
    kind: support
    name: {en: Repair Kit, ja: リペアキット}
    color: blue
    level: 3
    action: {attributes: [slash, pierce], ap: 2000}
    effects:
      - {do: move, from: trash, to: deck, amount: 2, card: {kind: lbx}}
    rarity: C
    flavor:
      en: Glue, tape and a steady hand.
      ja: 接着剤とテープと、ふるえない手。

  - id: FAN1-099
    kind: support
    name: {en: Model Shop, ja: 町の模型店}
    color: blue
    action: {attributes: [slash, pierce, impact], ap: 2000}
    effects:
      - {do: move, from: deck, to: hand, card: {kind: lbx}}
      - {do: ap_bonus, amount: 2000}
    rarity: C
    flavor:
      en: The owner always has one more in the back.
      ja: 店長はいつも、おくからもう一箱出してくる。

  - id: FAN1-100
    kind: support
    name: {en: Pocket Money, ja: おこづかい}
    color: red
    action: {attributes: [slash, pierce, impact], ap: 2000}
    effects:
      - {do: draw, amount: 2}
      - {do: ap_bonus, amount: 1500}
    rarity: C
    flavor:
      en: It was supposed to last all month.
      ja: 一か月もたせるはずだった。
