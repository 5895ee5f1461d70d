# An archetype for `sheets new`. Its skills say only what a random character leans to.
name: Swordsman
type: Swordsman
attributes: {dexterity: 4D, knowledge: 2D+2, mechanical: 2D+1, perception: 3D+2, strength: 3D+1, technical: 2D}
skills: {melee combat: 7D, melee parry: 7D, dodge: 5D+1, con: 5D, stamina: 4D+1}
weapons: [vibroblade]
force: {points: 1}
character points: 5
