name: Tavik Sorrel
type: Jedi Knight
species: Human
description: A circuit judge of the Outer Rim, who would always sooner talk.
school: Djem So
attributes:
  dexterity: 3D+1
  knowledge: 2D+2
  mechanical: 2D
  perception: 3D
  strength: 3D
  technical: 2D
skills:
  lightsaber: 7D
  melee parry: 5D+1
  brawling parry: 4D+1
  dodge: 5D
  law enforcement: 4D+2
  willpower: 4D
  repulsorlift operation: 3D
  persuasion: 5D
  brawling: 4D
  stamina: 4D+1
  lightsaber repair: 3D+1
force:
  control: 4D
  sense: 4D
  alter: 4D+1
  powers: [lightsaber combat, telekinesis, control pain, danger sense, life detection, sense Force]
  points: 2
weapons: [lightsaber]
equipment: [comlink, seal of office, medpac]
character points: 12
move: 10
