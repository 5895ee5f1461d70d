# An archetype for `sheets new`. Its skills say only what a random character leans to.
name: Bounty Hunter
type: Bounty Hunter
attributes: {dexterity: 4D, knowledge: 2D+2, mechanical: 2D+2, perception: 3D, strength: 3D+2, technical: 2D}
skills: {blaster: 6D, dodge: 5D, melee combat: 5D, search: 4D+2, intimidation: 3D+2, sneak: 3D+2}
force: {points: 1}
weapons: [blaster carbine, vibroblade]
character points: 5
