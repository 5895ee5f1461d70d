name: Corvin Adair
type: Noble Swordsman
species: Human
description: Thirty-one affairs of honor, and no need of the Force in any of them.
school: Silver Measure
attributes:
  dexterity: 4D
  knowledge: 3D
  mechanical: 2D+1
  perception: 3D+2
  strength: 3D
  technical: 2D
skills:
  melee combat: 8D
  melee combat (vibroblade): 9D+1
  melee parry: 8D+2
  dodge: 6D
  blaster: 5D
  cultures: 5D
  beast riding: 4D
  con: 6D
  gambling: 5D
  stamina: 4D+2
force:
  points: 1
weapons: [vibroblade, hold-out blaster]
armor: dueling leathers
equipment: [signet ring, calling cards]
character points: 18
move: 10
