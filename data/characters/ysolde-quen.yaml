name: Ysolde Quen
type: Jedi Master
species: Mon Calamari
description: She has taught the blade for fifty years, and moves no more than she must.
school: Soresu
attributes:
  dexterity: 3D
  knowledge: 3D+2
  mechanical: 2D
  perception: 3D
  strength: 2D+1
  technical: 2D
skills:
  lightsaber: 9D+1
  lightsaber (disarm): 10D
  melee parry: 7D
  dodge: 6D
  scholar: 7D
  willpower: 7D+2
  command: 5D+1
  swimming: 5D
  stamina: 4D
  lightsaber repair: 6D
force:
  control: 7D
  sense: 7D+1
  alter: 7D
  powers: [lightsaber combat, telekinesis, life detection, accelerate healing, control pain, danger sense, life sense, farseeing, affect mind]
  points: 5
weapons: [lightsaber]
equipment: [coral walking stick, holocron]
character points: 25
move: 9
