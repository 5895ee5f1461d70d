# An archetype for `sheets new`. Its skills say only what a random character leans to.
name: Jedi
type: Jedi
attributes: {dexterity: 3D+1, knowledge: 2D, mechanical: 2D, perception: 3D, strength: 2D+2, technical: 2D}
skills: {lightsaber: 6D+1, melee parry: 5D+1, dodge: 4D+1, acrobatics: 4D+1, willpower: 3D, stamina: 3D+2}
force: {control: 1D, sense: 1D, alter: 1D, powers: [lightsaber combat, telekinesis], points: 2}
weapons: [lightsaber]
character points: 5
