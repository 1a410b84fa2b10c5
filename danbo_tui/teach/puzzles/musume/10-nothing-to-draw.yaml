format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Nothing left to draw, ja: もう引けない}
position:
  turn: 15
  first: p1
  p1:
    deck: [DUCT-TAPE, 12 WOOL-PONCHO]
    main: {unit: WARDEN, damage: 80, energy: [DRONE]}
    reserve:
      - {unit: VALKYRIE, state: wrecked}
      - {unit: WIZARD, state: wrecked}
  p2:
    deck: [WOOL-PONCHO, SNEAKERS]
    bottom: 2
    main: {unit: MONARCH, damage: 10, energy: [2 DRONE]}
    reserve:
      - {unit: FALCON, state: wrecked}
puzzle:
  goal: survive
  difficulty: hard
  obvious: [use DUCT-TAPE]
  rule: M6
  nudge:
    en: Crown Smash needs one more charge. What must a player do after charging?
    ja: クラウンスマッシュには、あと1回チャージが必要だね。チャージのあとには、必ず何をするかな？
  explanation:
    en: >-
      Duct Tape heals too little, so charge it and use Bag Check. Rival then draws their last card for the turn, and can't
      charge without losing. That leaves Hammer Tap, for 20 of your 30 HP.
    ja: 修理テープで回復しても足りないよ。エネルギーにして、持ち物検査を使おう。相手はターンの初めに最後の1枚を引くので、チャージすると負け。ハンマータップの20なら、HP30でたえられるね。
  ruling:
    en: A charge's draw is not optional, and a player who can't make it loses.
    ja: チャージのあとは必ず引くよ。引けなければ負けなんだ。
