# An archetype for `sheets new`. Its skills say only what a random character leans to.
name: Brute
type: Brute
attributes: {dexterity: 3D+2, knowledge: 2D, mechanical: 2D+2, perception: 3D, strength: 4D+2, technical: 2D}
skills: {melee combat: 6D+2, melee parry: 5D+2, brawling: 6D+2, brawling parry: 4D+2, stamina: 5D+2, intimidation: 3D}
weapons: [vibro-ax]
force: {points: 1}
character points: 5
