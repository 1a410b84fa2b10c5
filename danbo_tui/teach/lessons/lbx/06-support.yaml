format: 1
game: lbx
title: {en: Support cards, ja: サポートカード}
sets: [cards.yaml]
position:
  turn: 3
  first: p2
  p1: {hand: [FENCER, SPEAR, MOTOR], deck: [GRIT, LANCER-3, 20 RONIN]}
  p2: {hand: [DOZER-KAI, WOLF], deck: [2 FLARE, 20 DOZER]}
lesson:
  about:
    en: Just before the APs are compared, you may use one support card and your LBX's ability.
    ja: APを比べる直前に、サポートカード1枚と、LBXの能力を使えるよ。
  opponent: [play DOZER-KAI, play WOLF]
  passes: [function, action]
  steps:
    - say:
        en: >-
          The support step is your last chance before the APs are compared. You may use one support card from your
          hand. It costs no life, and it never misses.
        ja: サポートステップは、APを比べる前の最後のチャンス。手札のサポートカードを1枚使えるよ。ライフは減らないし、アクションのような運試しもない。
      show: steps
      rule: L10
    - say:
        en: Play Fencer, then beat Dozer Kai with a support card.
        ja: フェンサーを出してから、サポートカードでドーザー改に勝とう。
      show: p2.battle
      goal: {p1: {chance: 1}}
      solution: [play, support MOTOR]
      cues:
        - at: support
          say:
            en: >-
              Press Enter to use the marked card. Those that say "not now" need a level or a certain LBX: move onto
              one to see which.
            ja: Enterで、選んでいるカードを使おう。「使えない」のカードは、レベルやLBXが合わないよ。カーソルを合わせると理由が出るんだ。
          show: battle
          rule: L10
      mistakes:
        - without: play
          say:
            en: With no LBX you lose the battle, whatever support you use. Play Fencer first.
            ja: LBXがいないと、サポートを使っても負けてしまうよ。まずフェンサーを出そう。
          show: p1.battle
        - without: support
          say:
            en: You passed, so Fencer stayed at 3000. In the support step, choose Spare Motor.
            ja: パスしたので、3000のままだったね。サポートステップで、予備モーターを選ぼう。
          show: battle
      then:
        - say:
            en: 4500 beats 4000. The support card goes to the trash, and its boost ends with the turn.
            ja: 4500対4000で勝ち！ 使ったサポートカードはトラッシュへ。APアップは、このターンだけだよ。
          show: [p1.action, p1.trash]
          rule: L12
    - say:
        en: >-
          You've drawn a Lancer with an ability, which is used in the support step too. Rival's next LBX has AP 6000.
          Beat it!
        ja: 能力を持つランサーを引いたよ。能力もサポートステップに使うんだ。ライバルの次のLBXはAP6000。これに勝とう！
      show: p1.battle
      rule: L10
      goal: {p1: {chance: 2}}
      solution: [play LANCER-3, support SPEAR, ability]
      cues:
        - at: support
          say:
            en: You need both a support card and the ability here. A card's number uses it, and b uses the ability.
            ja: 今回は、サポートカードと能力の両方が必要だよ。カードは数字のキーで、能力は b で使おう。
          show: battle
          rule: L10
      mistakes:
        - without: play
          say:
            en: An ability works only while its LBX is in battle, and so does Long Spear. Play Lancer first.
            ja: 能力も長いヤリも、ランサーがバトルに出ていないと使えないよ。まずランサーを出そう。
          show: p1.battle
        - move: play
          without: ability
          say:
            en: >-
              You left the ability unused. It adds 2000 for free: press b, or choose the button beside Pass.
            ja: 能力を使わなかったね。b か、「パス」のとなりのボタンで使えるよ。コストなしでAPが2000増えるんだ。
          show: battle
        - move: ability
          say:
            en: The ability made only 5000. Now that Lancer is in battle, you can use Long Spear as well.
            ja: 能力だけでは5000。ランサーがバトルに出ているので、長いヤリも使えるよ。
          show: battle
      then:
        - say:
            en: >-
              7000 beats 6000! The first player finishes all their support before the second player starts. So going
              second lets you see just how much you need.
            ja: 7000対6000で勝ち！ 先攻がサポートを全部終えてから、後攻の番になる。後攻なら、あといくつ必要かを見てから決められるね。
          ruling: L10
          show: battle
          rule: L10
