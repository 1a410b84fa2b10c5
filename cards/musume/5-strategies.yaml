# Strategies: the stronger commands, since only one can be used in a turn.
format: 1
game: musume
set: {id: FAN2, name: {en: Roll Call, ja: 全員集合}}
cards:
  - id: FAN2-049
    kind: strategy
    name: {en: Briefing, ja: 作戦会議}
    rarity: C
    attribute: slash
    effects: [{do: draw, amount: 2}, {do: damage_bonus, amount: -10}]
    flavor:
      en: "Item one: who brought the snacks?"
      ja: 最初の議題は、おやつの当番。

  - id: FAN2-050
    kind: strategy
    name: {en: Call for Backup, ja: 応援をよぶ}
    rarity: C
    attribute: pierce
    effects: [{do: move, from: deck, to: hand, amount: 2, card: {kind: unit}}]
    flavor:
      en: "\"On my way!\" she says, still in bed."
      ja: 「今向かってる！」と、ふとんの中から。

  - id: FAN2-051
    kind: strategy
    name: {en: Shopping Trip, ja: お買い物}
    rarity: U
    attribute: slash
    effects: [{do: look, top: 7, take: 2, card: {kind: uniform}, rest: bottom}]
    flavor:
      en: We only came to look.
      ja: 見るだけのつもりだった。

  - id: FAN2-052
    kind: strategy
    name: {en: Pit Stop, ja: ピットイン}
    rarity: C
    attribute: impact
    effects: [{do: repair}, {do: heal, amount: 40}]
    flavor:
      en: Good as new. Only one screw left over.
      ja: すっかり元どおり。ねじが一本余ったけど。

  - id: FAN2-053
    kind: strategy
    name: {en: Supply Drop, ja: 補給物資}
    rarity: C
    attribute: impact
    effects: [{do: energize, amount: 3, unit: reserve}]
    flavor:
      en: The box is the best part.
      ja: 中身より、箱がうれしい。

  - id: FAN2-054
    kind: strategy
    name: {en: Never Give Up, ja: あきらめない}
    rarity: U
    attribute: pierce
    effects: [{do: damage_bonus, amount: 10, per: {count: wrecks}}, {do: draw, amount: 1, if: {more: wrecks}}]
    flavor:
      en: The cheering from the bench keeps getting louder.
      ja: ベンチのおうえんが、どんどん大きくなる。

  - id: FAN2-055
    kind: strategy
    name: {en: Pitfall, ja: 落とし穴}
    rarity: C
    attribute: pierce
    effects: [{do: inflict, state: medium}, {do: damage, amount: 20}]
    flavor:
      en: The sign said "Nothing here".
      ja: 立て札には「何もありません」。

  - id: FAN2-056
    kind: strategy
    name: {en: Decoy, ja: おとり作戦}
    rarity: R
    attribute: slash
    effects: [{do: switch, target: opponent}, {do: draw, amount: 1}]
    flavor:
      en: Who could walk past a kitten in a box?
      ja: 箱に入った子ねこを、だれが素通りできるだろう。

  - id: FAN2-057
    kind: strategy
    name: {en: Lost and Found, ja: 落とし物係}
    rarity: U
    attribute: pierce
    effects: [{do: move, from: discard, to: hand}, {do: draw, amount: 1, if: {wrecks: {min: 3}}}]
    flavor:
      en: This is why we write our names on things.
      ja: 持ち物には、名前を書きましょう。

  - id: FAN2-058
    kind: strategy
    name: {en: All or Nothing, ja: いちかばちか}
    rarity: R
    attribute: impact
    effects: [{do: judge, win: [{do: damage_bonus, amount: 60}], lose: [{do: inflict, state: light, target: you}]}]
    flavor:
      en: What does this red button do?
      ja: この赤いボタン、何だろう？

  - id: FAN2-059
    kind: strategy
    name: {en: Spring Cleaning, ja: 大そうじ}
    rarity: U
    attribute: slash
    effects: [{do: move, from: hand, to: discard, amount: all}, {do: draw, amount: 3}]
    flavor:
      en: So that's what colour the floor is.
      ja: ゆかって、こんな色だったんだ。

  - id: FAN2-060
    kind: strategy
    name: {en: Tea Break, ja: おやつの時間}
    rarity: U
    attribute: impact
    effects: [{do: heal, amount: 30, unit: each}, {do: repair, unit: each_reserve}]
    flavor:
      en: Three o'clock waits for no battle.
      ja: バトル中でも、三時は三時。

  - id: FAN2-061
    kind: strategy
    name: {en: Blade Club, ja: 剣術部}
    rarity: U
    attribute: slash
    effects:
      - {do: move, from: deck, to: hand, card: {kind: unit, attribute: slash}}
      - {do: damage_bonus, amount: 10, if: {attribute: slash}}
    flavor:
      en: New members welcome. Bring your own sword.
      ja: 新入部員、求む。剣は各自で持ってくること。

  - id: FAN2-062
    kind: strategy
    name: {en: Second Wind, ja: もうひとふんばり}
    rarity: U
    attribute: slash
    effects: [{do: energize, if: [{energy: {max: 1}}, {who: opponent, energy: {min: 1}}]}, {do: draw, amount: 1}]
    flavor:
      en: Leave the rest to me.
      ja: あとは、任せて。

  - id: FAN2-078
    kind: strategy
    name: {en: Helping Hand, ja: お手伝い}
    rarity: C
    attribute: pierce
    pay: [{from: hand, card: {kind: unit}}]
    effects: [{do: energize, amount: 2}, {do: damage_bonus, amount: 20}, {do: draw, amount: 1}]
    flavor:
      en: She carried the batteries. All of them.
      ja: 電池を運んでくれた。しかも全部。

  - id: FAN2-085
    kind: strategy
    name: {en: Yearbook, ja: 卒業アルバム}
    rarity: R
    attribute: impact
    effects: [{do: damage_bonus, amount: 10, per: {count: discard, card: {kind: unit}, max: 5}}]
    flavor:
      en: "Everyone wrote \"You can do it!\""
      ja: 寄せ書きは、どれも「がんばれ！」。
