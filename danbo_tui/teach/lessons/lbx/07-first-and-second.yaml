format: 1
game: lbx
title: {en: First and second, ja: 先攻（せんこう）と後攻（こうこう）}
sets: [cards.yaml]
position:
  turn: 3
  first: p2
  p1: {hand: [GUARDIAN, COMET], deck: [TEAM, RONIN, 20 MOTOR]}
  p2: {hand: [2 DOZER-KAI], deck: [2 FLARE, 20 DOZER]}
lesson:
  about:
    en: >-
      The first player wins ties. The second sees the other LBX before choosing. A battle's winner is first next turn.
    ja: 先攻はAPが同じなら勝ち。後攻は相手のLBXを見てから選べる。バトルに勝った人が、次の先攻だよ。
  opponent: [play DOZER-KAI]
  passes: [function, action, support]
  steps:
    - say:
        en: >-
          Rival is the first player this turn: it says so by the name. The first player must show an LBX first, so you
          choose knowing what to beat. In return, the first player wins a tie.
        ja: このターンはライバルが先攻。名前の横に書いてあるね。先攻が先にLBXを見せるので、後攻は見てから選べる。その代わり、APが同じなら先攻の勝ちだよ。
      show: p2.battle
      rule: [L5, L11]
    - say:
        en: You are second. Beat Dozer Kai's AP 4000.
        ja: あなたは後攻。AP4000のドーザー改に勝とう。
      show: p2.battle
      goal: {p1: {chance: 1}}
      solution: [play COMET]
      mistakes:
        - without: play
          say:
            en: You passed, and gave the battle away. One of your LBX has more than 4000.
            ja: パスしたので、そのまま負けてしまったね。手札に、4000より高いLBXがいるよ。
          show: p1.battle
        - move: play GUARDIAN
          say:
            en: 4000 against 4000 is a tie, and a tie goes to the first player. When you are second, you need more.
            ja: 4000対4000の同点は、先攻の勝ち。後攻のときは、相手より高いAPが必要だよ。
          show: battle
          rule: L11
        - move: play TEAM
          say:
            en: 3500 is less than 4000. You can see the AP to beat, so pick an LBX that is above it.
            ja: 3500では4000に届かないね。相手のAPは見えているから、それより高いLBXを選ぼう。
          show: battle
      then:
        - say:
            en: >-
              The winner of a battle is the first player next turn. If nobody wins, because neither played an LBX, the
              first player stays the same.
            ja: バトルに勝った人が、次のターンの先攻になるよ。2人ともLBXを出さずに引き分けたときは、先攻はそのまま。
          rule: L12
    - say:
        en: Now you are first. Rival is holding another Dozer Kai, with AP 4000. Win again.
        ja: 今度はあなたが先攻。ライバルは、AP4000のドーザー改をもう1枚持っているよ。もう一度勝とう。
      show: p1.battle
      goal: {p1: {chance: 2}}
      solution: [play GUARDIAN]
      mistakes:
        - without: play
          say:
            en: Being first wins a tie, but only with an LBX in battle. Play one that matches 4000.
            ja: 先攻でも、LBXを出さないと勝てないよ。APが4000のLBXを出そう。
          show: p1.battle
        - move: play
          say:
            en: >-
              That was less than 4000. You don't need more than Rival now: as the first player, the same AP is enough.
            ja: それでは4000に届かないよ。先攻なら、相手と同じAPでも勝てるんだ。
          show: battle
          rule: L11
      then:
        - say:
            en: 4000 against 4000, and this time the tie is yours.
            ja: 4000対4000。今度は先攻だから、同点でもあなたの勝ち！
          show: battle
          rule: L11
