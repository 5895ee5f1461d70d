# An archetype for `sheets new`. Its skills say only what a random character leans to.
name: Darksider
type: Darksider
attributes: {dexterity: 3D+1, knowledge: 2D, mechanical: 2D, perception: 2D+1, strength: 3D+1, technical: 2D}
skills: {lightsaber: 6D+1, melee parry: 5D, brawling: 4D+2, intimidation: 3D+1, con: 3D+1, stamina: 4D+1}
force: {control: 1D, sense: 1D, alter: 1D, powers: [lightsaber combat, telekinesis, hibernation trance, rage], points: 2, dark side points: 3}
weapons: [lightsaber]
character points: 5
