format: 1
game: musume
set: {id: UNITS, name: Verbs on units}
cards:
  # May take no damage next turn; a big hit that hurts it as much.
  - id: UNITS-01
    kind: unit
    name: {en: Bulwark, ja: ブルワーク}
    attribute: pierce
    hp: 120
    retreat: 1
    weapon: ranged
    skills:
      - {name: {en: Curl Up, ja: 身がまえ}, cost: 2, effects: {do: judge, win: {do: guard, amount: all}}}
      - {name: {en: Headlong, ja: 全力とつげき}, cost: 4, damage: 80, after: {do: damage, amount: 80, target: you}}
  # Its hit costs 2 of its energy.
  - id: UNITS-02
    kind: unit
    name: {en: Furnace, ja: ファーネス}
    attribute: impact
    hp: 120
    retreat: 3
    weapon: melee
    skills:
      - {name: {en: Fire Wheel, ja: 火の輪}, cost: 4, damage: 100, pay: {from: energy, amount: 2}}
  # May put the foe to sleep; uses one of the foe's skills.
  - id: UNITS-03
    kind: unit
    name: {en: Mirage, ja: ミラージュ}
    attribute: slash
    hp: 60
    retreat: 1
    weapon: ranged
    skills:
      - {name: {en: Lullaby, ja: 子守歌}, cost: 1, effects: {do: judge, win: {do: afflict, ailment: sleep}}}
      - {name: {en: Mirror, ja: 写し身}, cost: 3, damage: 0, effects: {do: copy_skill}}
  # A plain hit; a hit that may paralyse.
  - id: UNITS-04
    kind: unit
    name: {en: Serpent, ja: サーペント}
    attribute: pierce
    hp: 100
    retreat: 3
    weapon: melee
    skills:
      - {name: {en: Surge, ja: 大波}, cost: 3, damage: 50}
      - {name: {en: Foam Ray, ja: フォームレイ}, cost: 4, damage: 40, effects: {do: judge, win: {do: afflict, ailment: paralysis}}}
  # Two plain hits.
  - id: UNITS-05
    kind: unit
    name: {en: Boxer, ja: ボクサー}
    attribute: impact
    hp: 70
    retreat: 2
    weapon: ranged
    skills:
      - {name: {en: Jab, ja: ジャブ}, cost: 1, damage: 20}
      - {name: {en: Straight, ja: ストレート}, cost: 3, damage: 40}
  # May paralyse; a blast on both reserves and itself.
  - id: UNITS-06
    kind: unit
    name: {en: Dynamo, ja: ダイナモ}
    attribute: slash
    hp: 60
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Spark, ja: 火花}, cost: 3, damage: 30, effects: {do: judge, win: {do: afflict, ailment: paralysis}}}
      - {name: {en: Meltdown, ja: メルトダウン}, cost: 4, damage: 80, after: [{do: damage, amount: 20, unit: each_reserve}, {do: damage, amount: 20, unit: each_reserve, target: you}, {do: damage, amount: 80, target: you}]}
  # Grows with the foe's energy; pays an energy to block damage and effects.
  - id: UNITS-07
    kind: unit
    name: {en: Oracle, ja: オラクル}
    attribute: pierce
    hp: 60
    retreat: 3
    weapon: ranged
    skills:
      - {name: {en: Mind Push, ja: 思念波}, cost: 2, damage: 10, effects: {do: damage_bonus, amount: 10, per: {count: energy, who: opponent}}}
      - {name: {en: Screen, ja: 防護スクリーン}, cost: 2, pay: {from: energy}, effects: {do: guard, amount: all, blocks_effects: true}}
  # Luck gives a bonus or recoil; strong poison.
  - id: UNITS-08
    kind: unit
    name: {en: Stinger, ja: スティンガー}
    attribute: impact
    hp: 90
    retreat: 3
    weapon: melee
    skills:
      - {name: {en: Rampage, ja: 大あばれ}, cost: 3, damage: 30, effects: {do: judge, win: {do: damage_bonus, amount: 10}, lose: {do: damage, amount: 10, target: you}}}
      - {name: {en: Venom, ja: もう毒}, cost: 3, damage: 20, effects: {do: afflict, ailment: poison, amount: 20}}
  # Drags a chosen foe forward; a hit that costs an energy.
  - id: UNITS-09
    kind: unit
    name: {en: Vixen, ja: ビクセン}
    attribute: slash
    hp: 80
    retreat: 1
    weapon: ranged
    skills:
      - {name: {en: Beckon, ja: 手まねき}, cost: 2, effects: {do: switch, target: opponent}}
      - {name: {en: Flare, ja: フレア}, cost: 4, damage: 80, pay: {from: energy}}
  # Grows with spare energy, twice at most; strips one of the foe's energy.
  - id: UNITS-10
    kind: unit
    name: {en: Diver, ja: ダイバー}
    attribute: pierce
    hp: 90
    retreat: 3
    weapon: melee
    skills:
      - {name: {en: Water Jet, ja: 水流}, cost: 3, damage: 30, effects: {do: damage_bonus, amount: 10, per: {count: energy, beyond: 3, max: 2}}}
      - {name: {en: Eddy, ja: うず}, cost: 4, damage: 40, after: {do: discard_energy, target: opponent}}
  # May block damage and effects; may take recoil.
  - id: UNITS-11
    kind: unit
    name: {en: Sprinter, ja: スプリンター}
    attribute: impact
    hp: 80
    retreat: 1
    weapon: ranged
    skills:
      - {name: {en: Dart, ja: 早わざ}, cost: 3, damage: 20, effects: {do: judge, win: {do: guard, amount: all, blocks_effects: true}}}
      - {name: {en: Bolt, ja: 落雷}, cost: 4, damage: 60, after: {do: judge, lose: {do: damage, amount: 30, target: you}}}
  # May take recoil; a hit that spends all its energy.
  - id: UNITS-12
    kind: unit
    name: {en: Tempest, ja: テンペスト}
    attribute: slash
    hp: 90
    retreat: 3
    weapon: melee
    skills:
      - {name: {en: Bolt, ja: 落雷}, cost: 4, damage: 60, after: {do: judge, lose: {do: damage, amount: 30, target: you}}}
      - {name: {en: Full Dump, ja: 全放電}, cost: 4, damage: 100, after: {do: discard_energy, amount: all}}
  # Hits, then takes 30 less next turn.
  - id: UNITS-13
    kind: unit
    name: {en: Cone, ja: コーン}
    attribute: pierce
    hp: 60
    retreat: 2
    weapon: ranged
    skills:
      - {name: {en: Shell Bash, ja: こうら打ち}, cost: 2, damage: 10, after: {do: guard, amount: 30}}
  # Grows with the foe's retreat cost; a plain hit.
  - id: UNITS-14
    kind: unit
    name: {en: Hoister, ja: ホイスター}
    attribute: impact
    hp: 120
    retreat: 2
    weapon: melee
    skills:
      - {name: {en: Heave, ja: 持ち上げる}, cost: 2, damage: 10, effects: {do: damage_bonus, amount: 30, per: {count: retreat, who: opponent}}}
      - {name: {en: Horn, ja: つの}, cost: 3, damage: 90}
  # Hits and heals itself.
  - id: UNITS-15
    kind: unit
    name: {en: Sprout, ja: スプラウト}
    attribute: slash
    hp: 60
    retreat: 1
    weapon: ranged
    skills:
      - {name: {en: Sip, ja: エナジー補給}, cost: 1, damage: 10, after: {do: heal, amount: 10}}
  # A plain hit.
  - id: UNITS-16
    kind: unit
    name: {en: Striker, ja: ストライカー}
    attribute: pierce
    hp: 110
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Hook, ja: フック}, cost: 1, damage: 70}
  # Heals a reserve unit; a plain hit.
  - id: UNITS-17
    kind: unit
    name: {en: Medic, ja: メディック}
    attribute: impact
    hp: 70
    retreat: 1
    weapon: ranged
    skills:
      - {name: {en: First Aid, ja: 手当て}, cost: 1, effects: {do: heal, amount: 60, unit: reserve}}
      - {name: {en: Lash, ja: ムチ}, cost: 3, damage: 60}
  # May be equipped in the turn it arrives; a plain hit.
  - id: UNITS-18
    kind: unit
    name: {en: Cadet, ja: カデット}
    attribute: slash
    hp: 30
    retreat: 1
    weapon: melee
    equips_at_once: true
    skills:
      - {name: {en: Nudge, ja: こづく}, cost: 2, damage: 20}
  # The same on a bigger unit.
  - id: UNITS-19
    kind: unit
    name: {en: Ensign, ja: エンサイン}
    attribute: pierce
    hp: 70
    retreat: 3
    weapon: ranged
    equips_at_once: true
    skills:
      - {name: {en: Shove, ja: おしだし}, cost: 2, damage: 30}
  # On luck, gives an ailment of your choice; a plain hit.
  - id: UNITS-20
    kind: unit
    name: {en: Alchemist, ja: アルケミスト}
    attribute: impact
    hp: 120
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Odd Powder, ja: ふしぎな粉}, cost: 1, damage: 50, effects: {do: judge, win: {do: choose_one, options: [{effects: {do: afflict, ailment: poison}}, {effects: {do: afflict, ailment: burn}}, {effects: {do: afflict, ailment: paralysis}}, {effects: {do: afflict, ailment: sleep}}, {effects: {do: afflict, ailment: confusion}}]}}}
      - {name: {en: Squall, ja: 突風}, cost: 2, damage: 90}
  # Two plain hits.
  - id: UNITS-21
    kind: unit
    name: {en: Kid, ja: キッド}
    attribute: slash
    hp: 60
    retreat: 1
    weapon: ranged
    skills:
      - {name: {en: Tap, ja: タップ}, cost: 1, damage: 10}
      - {name: {en: Butt, ja: ヘッドラム}, cost: 2, damage: 30}
  # Luck adds damage; a plain hit.
  - id: UNITS-22
    kind: unit
    name: {en: Ram, ja: ラム}
    attribute: pierce
    hp: 120
    retreat: 2
    weapon: melee
    skills:
      - {name: {en: Lunge, ja: つっこむ}, cost: 2, damage: 30, effects: {do: judge, win: {do: damage_bonus, amount: 30}}}
      - {name: {en: Sunbeam, ja: 日光}, cost: 3, damage: 90}
  # Two plain hits.
  - id: UNITS-23
    kind: unit
    name: {en: Kitten, ja: キトゥン}
    attribute: impact
    hp: 70
    retreat: 1
    weapon: ranged
    skills:
      - {name: {en: Paw, ja: ねこの手}, cost: 1, damage: 10}
      - {name: {en: Leaf, ja: 木の葉}, cost: 2, damage: 20}
  # Two plain hits.
  - id: UNITS-24
    kind: unit
    name: {en: Lynx, ja: リンクス}
    attribute: slash
    hp: 90
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Claw, ja: つめ}, cost: 1, damage: 20}
      - {name: {en: Whip, ja: ワイヤー}, cost: 2, damage: 60}
  # May send a foe's energy back to their hand; a plain hit.
  - id: UNITS-25
    kind: unit
    name: {en: Conjurer, ja: コンジャラー}
    attribute: pierce
    hp: 120
    retreat: 1
    weapon: ranged
    skills:
      - {name: {en: Sleight, ja: 手品}, cost: 1, damage: 40, after: {do: may, effects: {do: return_energy, target: opponent}}}
      - {name: {en: Finale, ja: フィナーレ}, cost: 2, damage: 90}
  # On luck, drags a foe forward; a plain hit.
  - id: UNITS-26
    kind: unit
    name: {en: Spinner, ja: スピナー}
    attribute: impact
    hp: 40
    retreat: 1
    weapon: melee
    skills:
      - {name: {en: Reel In, ja: たぐりよせる}, cost: 1, effects: {do: judge, win: {do: switch, target: opponent}}}
      - {name: {en: Nippers, ja: ニッパー}, cost: 1, damage: 10}
  # Takes the uniforms off one of your units, and cures it.
  - id: UNITS-27
    kind: tactic
    name: {en: Stand Down, ja: 武装解除}
    attribute: slash
    effects: [{do: unequip, unit: any, amount: all}, {do: cure, unit: chosen}]
  # Sets a uniform from the hand, outside the usual limits.
  - id: UNITS-28
    kind: tactic
    name: {en: Quick Change, ja: 早着がえ}
    attribute: pierce
    effects: {do: equip, from: hand, unit: any}
  # Returns one of your units to the hand.
  - id: UNITS-29
    kind: tactic
    name: {en: Airlift, ja: 空輸}
    attribute: impact
    effects: {do: recall, unit: any}
  # One of your units takes 20 less for a round.
  - id: UNITS-30
    kind: tactic
    name: {en: Sandbags, ja: 土のう}
    attribute: slash
    effects: {do: guard, amount: 20, unit: any}
  # Fetches a tactic and a uniform.
  - id: UNITS-31
    kind: strategy
    name: {en: Quartermaster, ja: 補給係}
    attribute: pierce
    effects: [{do: move, from: deck, to: hand, card: {kind: tactic}}, {do: move, from: deck, to: hand, card: {kind: uniform}}]
  # On luck, strips an energy from any foe.
  - id: UNITS-32
    kind: tactic
    name: {en: Sledge, ja: 大づち}
    attribute: impact
    effects: {do: judge, win: {do: discard_energy, target: opponent, unit: any}}
  # Gets back up to 2 cards.
  - id: UNITS-33
    kind: tactic
    name: {en: Salvage, ja: 回収}
    attribute: slash
    effects: {do: move, from: discard, to: hand, amount: 2, optional: true}
  # Fetches any card.
  - id: UNITS-34
    kind: tactic
    name: {en: Requisition, ja: 取り寄せ}
    attribute: pierce
    effects: {do: move, from: deck, to: hand}
  # Moves an energy between any two of your units.
  - id: UNITS-35
    kind: tactic
    name: {en: Jumper Cable, ja: 中継ケーブル}
    attribute: impact
    effects: {do: move_energy, unit: any, to: any}
  # Fetches up to 2 uniforms.
  - id: UNITS-36
    kind: strategy
    name: {en: Wardrobe, ja: 衣装部屋}
    attribute: slash
    effects: {do: move, from: deck, to: hand, amount: 2, optional: true, card: {kind: uniform}}
  # Worn: more damage while you have more wrecks than the opponent.
  - id: UNITS-37
    kind: uniform
    name: {en: Last Stand, ja: 背水の服}
    attribute: slash
    fits: any
    standing: {do: damage_bonus, amount: 30, if: {more: wrecks}}
