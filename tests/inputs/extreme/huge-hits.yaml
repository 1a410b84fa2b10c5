# Legal cards. Two hits leave 120,000 damage on a unit in a coat.
format: 1
game: musume
set: {id: BIG, name: Big}
cards:
  - {id: BIG-1, kind: unit, name: Mega, attribute: slash, hp: 99999, retreat: 0, weapon: melee, skills: [{name: Boom, cost: 0, damage: 60000}]}
  - {id: BIG-2, kind: uniform, name: Coat, attribute: slash, hp: 99999, fits: any}
