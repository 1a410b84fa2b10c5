# A legal card. With 20 different cards in the chance gauge there are 125,970 ways to pay.
format: 1
game: lbx
set: {id: EIG, name: Eight}
cards:
  - id: EIG-1
    kind: lbx
    name: Eight
    color: red
    attribute: slash
    ap: {0: 1000}
    action: {attributes: [slash], ap: 0}
    function: {name: Big, cost: [any, any, any, any, any, any, any, any], ap: 9000, damage: 3}
