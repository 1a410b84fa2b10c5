# A scenario for every verb. A title starts with the verb that it tests.
format: 1
game: lbx
title: "draw: either player, and no more than the deck holds"
sets: [cards.yaml]
position:
  p1: {deck: [SLASH, PIERCE], hand: [STUDY]}
  p2: {deck: [10 SLASH]}
moves: [p1 pass, p2 pass, p1 support STUDY]
expect: {winner: null, p1: {hand: [SLASH, PIERCE], deck: 0}, p2: {hand: 2, deck: 8}}
---
format: 1
game: lbx
title: "ap_bonus: a negative total counts as 0, and later changes add to the true total"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [SAP]}
  p2: {deck: [10 SLASH], hand: [TRADES, PER-RED], level: [SLASH], trash: [3 SLASH]}
moves: [p1 play SLASH, p2 play TRADES, p1 pass, p2 pass, p1 support SAP, p2 support PER-RED]
expect: {step: support, p2: {ap: 1000}}
---
format: 1
game: lbx
title: "ap_bonus: per card counts those that fit, up to its limit"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [PER-RED], trash: [5 SLASH, PIERCE]}
  p2: {deck: [10 SLASH]}
moves: [p1 play SLASH, p2 pass, p1 pass, p1 support PER-RED]
expect: {p1: {ap: 4000}}
---
format: 1
game: lbx
title: "ap_bonus: one for the next turn waits for it, and so does a damage bonus"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [GRUDGE]}
  p2: {deck: [10 SLASH], hand: [PIERCE]}
moves: [p1 play GRUDGE, p2 play PIERCE, p2 pass, p1 pass, p1 pass, p2 pass, p1 done, p2 play SLASH, p1 play SLASH, p1 pass, p2 pass, p2 pass, p1 pass]
expect: {turn: 3, p1: {chance: [SLASH]}, p2: {trash: 2}}
---
format: 1
game: lbx
title: "damage_bonus: per card of the opponent's"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [PIERCE, PER-LEVEL], level: [SLASH]}
  p2: {deck: [10 SLASH], level: [3 SLASH]}
moves: [p1 play PIERCE, p2 play SLASH, p1 pass, p2 pass, p1 support PER-LEVEL]
expect: {p2: {trash: 4}}
---
format: 1
game: lbx
title: "mill: a winner's trigger follows the damage"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [GLOATS]}
  p2: {deck: [SLASH, PIERCE, IMPACT, MATE, 5 SLASH]}
moves: [p1 play GLOATS, p2 play SLASH, p1 pass, p2 pass, p1 pass]
expect: {turn: 2, p2: {trash: [PIERCE, IMPACT, MATE]}}
---
format: 1
game: lbx
title: "mill: a winner's trigger does nothing after a loss"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [GLOATS]}
  p2: {deck: [10 SLASH], hand: [IMPACT]}
moves: [p1 play GLOATS, p2 play IMPACT, p2 pass, p1 pass, p1 pass, p2 pass]
expect: {turn: 2, p2: {trash: []}}
---
format: 1
game: lbx
title: "sure_action: any card adds its AP"
sets: [cards.yaml]
position:
  p1: {deck: [SLASH, IMPACT, 8 SLASH], hand: [SURE]}
  p2: {deck: [10 SLASH]}
moves: [p1 play SURE, p2 pass, p1 action]
expect: {p1: {ap: 4000}}
---
format: 1
game: lbx
title: "seal: a sealed function isn't asked for"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [FIRES], chance: [SLASH]}
  p2: {deck: [10 SLASH], hand: [FIRES], chance: [SLASH]}
moves: [p1 play FIRES, p2 play FIRES, p1 function SLASH]
expect: {step: action, p2: {chance: [SLASH]}}
---
format: 1
game: lbx
title: "seal: a sealed action isn't asked for"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [NAMED], chance: [MATE, SLASH]}
  p2: {deck: [10 SLASH]}
moves: [p1 play NAMED, p2 play SLASH, p1 function MATE SLASH, p1 pass]
expect: {step: support}
---
format: 1
game: lbx
title: "seal: sealed support cards leave the ability"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [SILENCES]}
  p2: {deck: [10 SLASH], hand: [SILENCES, SAP]}
moves: [p1 play SILENCES, p2 play SILENCES, p1 pass, p2 pass, p1 ability, p1 pass, p2 support SAP]
expect: {refused: {rule: L10}, legal: [p2 ability, p2 pass]}
---
format: 1
game: lbx
title: "move: a search offers a name or a type name, and may always come up empty"
sets: [cards.yaml]
position:
  p1: {deck: [SLASH, PIERCE, NAMED, MATE], hand: [SEARCH]}
  p2: {deck: [10 SLASH]}
moves: [p1 pass, p2 pass, p1 support SEARCH]
expect: {step: choose, legal: [p1 choose NAMED, p1 choose PIERCE, p1 done]}
---
format: 1
game: lbx
title: "move: a search that can find nothing is still asked"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [SEARCH]}
  p2: {deck: [10 SLASH]}
moves: [p1 pass, p2 pass, p1 support SEARCH]
expect: {step: choose, legal: [p1 done]}
---
format: 1
game: lbx
title: "move: cards go under the deck in the order chosen"
sets: [cards.yaml]
position:
  p1: {deck: [2 SLASH], hand: [RECYCLE], trash: [PIERCE, IMPACT, SAP]}
  p2: {deck: [10 SLASH]}
moves: [p1 pass, p2 pass, p1 support RECYCLE, p1 choose SAP, p1 choose IMPACT]
expect: {p1: {deck: [SLASH, SAP, IMPACT], trash: [PIERCE]}}
---
format: 1
game: lbx
title: "move: a choice that is no option can't be cut short"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [RECYCLE], trash: [PIERCE, IMPACT]}
  p2: {deck: [10 SLASH]}
moves: [p1 pass, p2 pass, p1 support RECYCLE, p1 done]
expect: {refused: {rule: L10}, step: choose}
---
format: 1
game: lbx
title: "move: only an LBX enters a gauge"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [STOCK, SAP]}
  p2: {deck: [10 SLASH]}
moves: [p1 pass, p2 pass, p1 support STOCK]
expect: {legal: [p1 choose SLASH, p1 done]}
---
format: 1
game: lbx
title: "move: the user picks among face-up cards, and the owner from a hand"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [RAID]}
  p2: {deck: [10 SLASH], hand: [SAP], chance: [PIERCE, IMPACT]}
moves: [p1 pass, p2 pass, p1 support RAID, p1 choose IMPACT, p2 choose SAP]
expect: {p2: {chance: [PIERCE], hand: [SLASH], trash: [IMPACT, SAP]}}
---
format: 1
game: lbx
title: "move: what follows happens once the whole amount has moved"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [TRADES, 2 SLASH], level: [SLASH]}
  p2: {deck: [10 SLASH]}
moves: [p1 play TRADES, p2 pass, p1 pass, p1 ability, p1 choose SLASH, p1 choose SLASH]
expect: {p1: {ap: 4000, trash: 2}}
---
format: 1
game: lbx
title: "move: what follows doesn't happen after stopping early"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [TRADES, 2 SLASH], level: [SLASH]}
  p2: {deck: [10 SLASH]}
moves: [p1 play TRADES, p2 pass, p1 pass, p1 ability, p1 choose SLASH, p1 done]
expect: {p1: {ap: 1000, trash: 1}}
---
format: 1
game: lbx
title: "pay: a cost is paid in full before the effects"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [COSTLY, PIERCE, IMPACT]}
  p2: {deck: [10 SLASH]}
moves: [p1 play SLASH, p2 pass, p1 pass, p1 support COSTLY, p1 choose PIERCE, p1 choose IMPACT]
expect: {p1: {trash: [PIERCE, IMPACT, SLASH], ap: 5000}}
---
format: 1
game: lbx
title: "pay: a card can't pay for itself"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [COSTLY, PIERCE]}
  p2: {deck: [10 SLASH]}
moves: [p1 play SLASH, p2 pass, p1 pass]
expect: {step: support, legal: [p1 pass]}
---
format: 1
game: lbx
title: "may_pay: once begun, it is paid to the end"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [TEMPTS, PIERCE, MATE]}
  p2: {deck: [10 SLASH]}
moves: [p1 play TEMPTS, p1 option 1, p1 choose MATE]
expect: {step: choose, legal: [p1 choose PIERCE]}
---
format: 1
game: lbx
title: "may_pay: with too few cards that fit, nothing is taken"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [TEMPTS, PIERCE]}
  p2: {deck: [10 SLASH]}
moves: [p1 play TEMPTS, p1 option 2]
expect: {p1: {hand: [PIERCE, SLASH], trash: [SLASH], ap: 1000}}
---
format: 1
game: lbx
title: "choose_one: only the chosen effects happen"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [FORK]}
  p2: {deck: [10 SLASH]}
moves: [p1 play SLASH, p2 pass, p1 pass, p1 support FORK, p1 option 2]
expect: {p1: {hand: 0, ap: 3000}}
---
format: 1
game: lbx
title: "send_lbx: after the battle, both go elsewhere than their gauges"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [RETURNS], chance: [PIERCE]}
  p2: {deck: [10 SLASH], hand: [IMPACT]}
moves: [p1 play RETURNS, p2 play IMPACT, p2 pass, p1 pass, p1 pass, p2 pass]
expect: {turn: 2, p1: {hand: [SLASH, RETURNS, SLASH], level: 0}, p2: {chance: 0, deck: 9}}
---
format: 1
game: lbx
title: "send_lbx: not without the right card in the gauge, nor against a higher level"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [RETURNS], chance: [IMPACT]}
  p2: {deck: [10 SLASH], hand: [GROWS], level: [3 SLASH]}
moves: [p1 play RETURNS, p2 play GROWS, p2 pass, p1 pass, p1 pass, p2 pass]
expect: {turn: 2, p1: {level: [RETURNS]}, p2: {chance: [GROWS]}}
---
format: 1
game: lbx
title: "send_lbx: at once, and the battle is won against no LBX"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [EJECT]}
  p2: {deck: [10 SLASH], hand: [IMPACT]}
moves: [p1 play SLASH, p2 play IMPACT, p2 pass, p1 pass, p1 support EJECT, p2 pass]
expect: {turn: 2, p2: {trash: 3, level: 0, hand: [SLASH, IMPACT, SLASH]}}
---
format: 1
game: lbx
title: "turned_over: a card's trigger follows its action"
sets: [cards.yaml]
position:
  p1: {deck: [SLASH, EJECT, 8 SLASH], trash: [PIERCE]}
  p2: {deck: [10 SLASH]}
moves: [p1 play SLASH, p2 pass, p1 action]
expect: {p1: {hand: [PIERCE], trash: 0, ap: 2000}}
---
format: 1
game: lbx
title: "standing: it follows the table as it changes"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [RISES, STUDY]}
  p2: {deck: [10 SLASH], hand: [GROWS], level: [3 SLASH]}
moves: [p1 play RISES, p2 play GROWS, p2 pass, p1 pass, p1 support STUDY]
expect: {p1: {ap: 4000}}
---
format: 1
game: lbx
title: "assist: each copy's bonus counts, and their ability works once"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [SLASH], level: [BACKS], chance: [BACKS, PIERCE]}
  p2: {deck: [10 SLASH]}
moves: [p1 play SLASH, p2 pass, p1 pass, p1 assist BACKS]
expect: {legal: [p1 pass], p1: {ap: 4000}}
---
format: 1
game: lbx
title: "assist: a bonus ends when its card leaves the gauge"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [FIRES], chance: [BACKS, PIERCE]}
  p2: {deck: [10 SLASH]}
moves: [p1 play FIRES, p2 pass, p1 function BACKS]
expect: {p1: {ap: 4000}}
---
format: 1
game: lbx
title: "assist: triggers work only from the gauge that is named"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], level: [CHEERS], chance: [CHEERS]}
  p2: {deck: [10 SLASH]}
moves: [p1 play SLASH, p2 pass, p1 action, p1 pass, p2 pass]
expect: {p1: {hand: 2}, p2: {trash: 4}}
---
format: 1
game: lbx
title: "move: a whole hand is shuffled in with no question, and as many are drawn"
sets: [cards.yaml]
position:
  p1: {deck: [10 SLASH], hand: [REDEAL, 2 PIERCE]}
  p2: {deck: [10 SLASH]}
moves: [p1 pass, p2 pass, p1 support REDEAL]
expect: {p1: {hand: 3, deck: 9}}
---
format: 1
game: lbx
title: "draw_until: it fills the hand, and cards go from hands to either end of a deck"
sets: [cards.yaml]
position:
  p1: {deck: [SLASH, PIERCE, IMPACT, GROWS], hand: [STASH]}
  p2: {deck: [MATE, 2 SLASH], hand: [MATE]}
moves: [p1 pass, p2 pass, p1 support STASH, p1 choose PIERCE]
expect: {p1: {hand: [SLASH, IMPACT], deck: [PIERCE, GROWS]}, p2: {hand: 1, deck: [SLASH, SLASH, MATE]}}
---
format: 1
game: lbx
title: "look: one card is taken, and the rest go back in the order chosen"
sets: [cards.yaml]
position:
  p1: {deck: [SLASH, PIERCE, IMPACT, GROWS, MATE], hand: [SIFT]}
  p2: {deck: [10 SLASH]}
moves: [p1 pass, p2 pass, p1 support SIFT, p1 choose IMPACT, p1 choose GROWS]
expect: {step: choose, legal: [p1 done], p1: {hand: [SLASH, IMPACT], deck: [GROWS, PIERCE, MATE]}}
---
format: 1
game: lbx
title: "look: the user picks from the opposing hand, and revealed LBX all enter a gauge"
sets: [cards.yaml]
position:
  p1: {deck: [SLASH, SAP, IMPACT, GROWS], hand: [SPY]}
  p2: {deck: [10 SLASH], hand: [PIERCE]}
moves: [p1 pass, p2 pass, p1 support SPY, p1 choose PIERCE]
expect: {p1: {chance: [IMPACT], deck: [GROWS, SAP]}, p2: {hand: [SLASH], trash: [PIERCE]}}
---
format: 1
game: lbx
title: "conditions: two players' zones are compared, and the action's card is looked at"
sets: [cards.yaml]
position:
  p1: {deck: [SLASH, PIERCE, 6 SLASH], hand: [WEIGHS]}
  p2: {deck: [10 SLASH], hand: [SAP]}
moves: [p1 play SLASH, p2 play SLASH, p1 action, p2 pass, p1 support WEIGHS]
expect: {p1: {ap: 1610}}
