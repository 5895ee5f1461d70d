# An archetype for `sheets new`. Its skills say only what a random character leans to.
name: Smuggler
type: Smuggler
attributes: {dexterity: 3D+1, knowledge: 2D+1, mechanical: 3D+2, perception: 3D, strength: 3D, technical: 2D+2}
skills: {blaster: 5D+1, dodge: 4D+1, space transports: 5D, con: 4D, streetwise: 3D+1, brawling parry: 4D}
force: {points: 1}
weapons: [heavy blaster pistol]
character points: 5
