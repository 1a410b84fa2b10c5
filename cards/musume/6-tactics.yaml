# Tactics: small commands that add up, since any number can be used in a turn.
format: 1
game: musume
set: {id: FAN2, name: {en: Roll Call, ja: 全員集合}}
cards:
  - id: FAN2-063
    kind: tactic
    name: {en: Battle Cry, ja: かけ声}
    rarity: C
    attribute: impact
    effects: [{do: damage_bonus, amount: 10}, {do: damage_bonus, amount: 10, if: {weapon: melee}}]
    flavor:
      en: Nobody knows what it means. It works.
      ja: 意味はだれも知らない。でも、効く。

  - id: FAN2-064
    kind: tactic
    name: {en: Tag In, ja: 選手交代}
    rarity: C
    attribute: pierce
    effects: [{do: switch}, {do: damage_bonus, amount: 20}]
    flavor:
      en: One high five and it's your problem.
      ja: ハイタッチしたら、あとはよろしく。

  - id: FAN2-065
    kind: tactic
    name: {en: Sticky Tape, ja: ガムテープ}
    rarity: C
    attribute: slash
    effects: [{do: heal, amount: 40, unit: any}]
    flavor:
      en: "If it's still broken, use more."
      ja: 直らなければ、もっとはる。

  - id: FAN2-066
    kind: tactic
    name: {en: Baton Pass, ja: バトンパス}
    rarity: U
    attribute: impact
    effects: [{do: move_energy, amount: 2}, {do: damage_bonus, amount: 20}]
    flavor:
      en: They practised this all through lunch.
      ja: 昼休みに、ずっと練習してきた。

  - id: FAN2-067
    kind: tactic
    name: {en: Smoke Bomb, ja: けむり玉}
    rarity: C
    attribute: slash
    effects: [{do: damage_bonus, amount: -30, target: opponent}]
    flavor:
      en: The coughing rather gives her away.
      ja: せきの音で、居場所はばれている。

  - id: FAN2-068
    kind: tactic
    name: {en: Banana Peel, ja: バナナの皮}
    rarity: C
    attribute: pierce
    effects: [{do: inflict, state: light}, {do: judge, win: [{do: damage, amount: 40}]}]
    flavor:
      en: Surely nobody would fall for it.
      ja: まさか、ひっかかる人はいないよね。

  - id: FAN2-069
    kind: tactic
    name: {en: Weak Spot, ja: 弱点発見}
    rarity: U
    attribute: slash
    effects: [{do: damage_bonus, amount: 50, if: {who: opponent, state: [light, medium]}}]
    flavor:
      en: Just under the left arm. She's ticklish.
      ja: 左のわきの下。くすぐったがりらしい。

  - id: FAN2-070
    kind: tactic
    name: {en: Take Cover, ja: かくれろ！}
    rarity: C
    attribute: impact
    effects: [{do: guard, amount: 10, against: ranged}, {do: draw, amount: 1}]
    flavor:
      en: Just an ordinary cardboard box. Move along.
      ja: ただのダンボール箱です。お気になさらず。

  - id: FAN2-071
    kind: tactic
    name: {en: Parry, ja: 受け流し}
    rarity: C
    attribute: pierce
    effects: [{do: guard, amount: 30, against: melee}, {do: damage, amount: 10}]
    flavor:
      en: "No, thank you."
      ja: けっこうです。

  - id: FAN2-072
    kind: tactic
    name: {en: Short Circuit, ja: ショート}
    rarity: R
    attribute: impact
    effects:
      - {do: damage, amount: 10, per: {count: energy, who: opponent, max: 4}}
      - {do: discard_energy, target: opponent, if: {who: opponent, energy: {min: 2}}}
    flavor:
      en: Can anyone else smell toast?
      ja: なんだか、こげくさくない？

  - id: FAN2-073
    kind: tactic
    name: {en: Fortune Slip, ja: おみくじ}
    rarity: C
    attribute: pierce
    effects: [{do: judge, win: [{do: draw, amount: 2}], lose: [{do: heal, amount: 20}]}]
    flavor:
      en: Keep drawing until it's a good one.
      ja: 大吉が出るまでが、おみくじ。

  - id: FAN2-074
    kind: tactic
    name: {en: Overcharge, ja: オーバーチャージ}
    rarity: R
    attribute: impact
    effects: [{do: energize}, {do: draw, amount: 1}, {do: inflict, state: light, target: you}]
    flavor:
      en: "The dial stopped at ten, so she drew an eleven."
      ja: 目盛りは10まで。だから11を書き足した。

  - id: FAN2-075
    kind: tactic
    name: {en: V Mode, ja: Vモード}
    rarity: SR
    attribute: pierce
    effects:
      - {do: repair}
      - {do: damage_bonus, amount: 10}
      - {do: damage_bonus, amount: 40, if: {name: {en: Achilles, ja: アキレス}}}
    flavor:
      en: She glows gold. It makes bedtime difficult.
      ja: 金色に光る。ねるときは、ちょっと困る。

  - id: FAN2-076
    kind: tactic
    name: {en: Hand-me-down, ja: おさがり}
    rarity: U
    attribute: slash
    effects: [{do: equip, from: discard, unit: any}, {do: damage_bonus, amount: 10}]
    flavor:
      en: Still plenty of wear in it.
      ja: まだまだ使えるよ。

  - id: FAN2-077
    kind: tactic
    name: {en: Cheer Squad, ja: 応援団}
    rarity: C
    attribute: slash
    pay: [{from: hand, card: {kind: unit}}]
    effects: [{do: damage_bonus, amount: 30}, {do: draw, amount: 1}]
    flavor:
      en: Those who can't play can still be loud.
      ja: 出番がなくても、声は出せる。

  - id: FAN2-080
    kind: tactic
    name: {en: Raffle, ja: 福引き}
    rarity: U
    attribute: slash
    pay: [{from: hand, card: {kind: unit}}]
    effects: [{do: judge, times: 3, win: [{do: damage, amount: 30}]}]
    flavor:
      en: Third prize is tissues. So is second.
      ja: 三等はティッシュ。二等もティッシュ。

  - id: FAN2-081
    kind: tactic
    name: {en: Hot Pepper, ja: とうがらし}
    rarity: U
    attribute: impact
    effects:
      - {do: damage_bonus, amount: 20}
      - {do: damage_bonus, amount: 30, if: {state: [light, medium]}}
      - {do: damage, amount: 20, target: you}
    flavor:
      en: She said it wasn't spicy. She was crying.
      ja: 「からくない」と、なみだ目で言った。

  - id: FAN2-083
    kind: tactic
    name: {en: Toolbox, ja: 工具箱}
    rarity: U
    attribute: slash
    effects:
      - {do: choose_one, options: [{effects: [{do: unequip, target: opponent}]}, {effects: [{do: heal, amount: 30}]}]}
    flavor:
      en: The one you need is always at the bottom.
      ja: 使いたい道具は、いつもいちばん下。

  - id: FAN2-084
    kind: tactic
    name: {en: Paper Plane, ja: 紙飛行機}
    rarity: C
    attribute: pierce
    effects: [{do: damage, amount: 30, unit: any, if: {weapon: ranged}}]
    flavor:
      en: It was meant to be her homework.
      ja: もとは宿題のプリントだった。
