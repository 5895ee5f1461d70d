# An archetype for `sheets new`. Its skills say only what a random character leans to.
name: Noble
type: Noble
attributes: {dexterity: 3D, knowledge: 4D, mechanical: 2D+1, perception: 4D, strength: 2D+2, technical: 2D}
skills: {blaster: 4D, dodge: 4D, command: 6D, persuasion: 5D, bureaucracy: 5D, willpower: 5D}
force: {points: 1}
weapons: [hold-out blaster, rapier]
character points: 5
