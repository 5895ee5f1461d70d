name: Sefa Drommel
type: Fallen Apprentice
species: Bothan
description: She left the Order with a short blade and a long list.
school: Ataru
attributes:
  dexterity: 3D+2
  knowledge: 2D+1
  mechanical: 2D
  perception: 4D
  strength: 2D+1
  technical: 2D+2
skills:
  lightsaber: 6D+2
  melee combat: 5D
  melee parry: 5D+2
  brawling parry: 5D+1
  acrobatics: 6D
  dodge: 6D+1
  streetwise: 4D+1
  con: 6D+1
  sneak: 6D
  brawling: 3D+1
  security: 4D+2
force:
  control: 2D+2
  sense: 3D+1
  alter: 4D
  powers: [lightsaber combat, telekinesis, life detection, danger sense, magnify senses]
  points: 1
  dark side points: 2
weapons: [short lightsaber, knife]
equipment: [lock breaker, three forged passes]
character points: 9
move: 10
