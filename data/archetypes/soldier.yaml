# An archetype for `sheets new`. Its skills say only what a random character leans to.
name: Soldier
type: Soldier
attributes: {dexterity: 3D+2, knowledge: 2D+1, mechanical: 2D+2, perception: 3D, strength: 3D+2, technical: 2D+2}
skills: {blaster: 5D+2, dodge: 5D, grenade: 4D+1, brawling: 4D+2, stamina: 4D+1, first aid: 3D+1}
force: {points: 1}
weapons: [blaster rifle, knife]
character points: 5
