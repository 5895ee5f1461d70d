name: Hessk Varo
type: Jedi Hunter
species: Trandoshan
description: Patient, armored, and paid by the lightsaber.
school: Long Watch
attributes:
  dexterity: 4D
  knowledge: 2D
  mechanical: 2D+1
  perception: 3D+1
  strength: 4D+1
  technical: 2D
skills:
  melee combat: 9D
  melee parry: 8D+1
  brawling parry: 6D
  blaster: 6D+2
  dodge: 6D
  survival: 4D+1
  space transports: 4D
  search: 5D+2
  brawling: 6D
  stamina: 6D
  armor repair: 3D+2
force:
  points: 1
  dark side points: 3
weapons: [force pike, heavy blaster pistol]
armor: bounty hunter armor
equipment: [binders, tracking fob]
character points: 11
move: 8
