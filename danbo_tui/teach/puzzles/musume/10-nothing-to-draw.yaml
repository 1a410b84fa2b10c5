format: 1
game: musume
sets: ../cards/musume.yaml
title: {en: Nothing left to draw, ja: もう引けない}
position:
  turn: 15
  first: p1
  p1:
    deck: [TAPE, 12 PONCHO]
    main: {unit: INVIT, damage: 80, energy: [DEQOO]}
    reserve:
      - {unit: ACHILLES, state: wrecked}
      - {unit: JOKER, state: wrecked}
  p2:
    deck: [PONCHO, JACKET]
    bottom: 2
    main: {unit: EMPEROR, damage: 10, energy: [2 DEQOO]}
    reserve:
      - {unit: HUNTER, state: wrecked}
puzzle:
  goal: survive
  difficulty: hard
  obvious: [use TAPE]
  rule: M6
  nudge:
    en: Royal Smash needs one more charge. What must a player do after charging?
    ja: ロイヤルスマッシュには、あと1回チャージが必要だね。チャージのあとには、必ず何をするかな？
  explanation:
    en: >-
      The tape heals too little, so charge it and use Bag Check. Rival then draws their last card for the turn,
      and can't charge without losing. That leaves Hammer Tap, for 20 of your 30 HP.
    ja: ガムテープで回復しても足りないよ。エネルギーにして、持ち物検査を使おう。相手はターンの初めに最後の1枚を引くので、チャージすると負け。ハンマータップの20なら、HP30でたえられるね。
  ruling:
    en: A charge's draw is not optional, and a player who can't make it loses.
    ja: チャージのあとは必ず引くよ。引けなければ負けなんだ。
