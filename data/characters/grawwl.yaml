name: Grawwl
type: Honor Guard
species: Wookiee
description: He owes a life debt to a child, and takes it very seriously.
school: Falling Tree
attributes:
  dexterity: 3D+1
  knowledge: 2D
  mechanical: 2D+1
  perception: 2D+1
  strength: 5D+1
  technical: 2D+2
skills:
  melee combat: 7D+2
  melee parry: 6D+2
  brawling parry: 6D
  dodge: 4D
  intimidation: 5D
  survival: 4D
  brawling: 7D+1
  climbing/jumping: 6D+1
  stamina: 7D
  first aid: 3D+2
force:
  points: 1
weapons: [vibro-ax]
equipment: [bandolier, climbing line, carved toy]
character points: 8
move: 11
weight: 140
