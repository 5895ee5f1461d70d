name: Nima Oruun
type: Padawan
species: Twi'lek
description: Sixteen, quick and half trained. Her master went to meet a ship and did not come back.
school: Shii-Cho
starting: yes
attributes:
  dexterity: 3D+2
  knowledge: 2D
  mechanical: 2D
  perception: 3D+1
  strength: 2D+2
  technical: 2D+1
skills:
  lightsaber: 5D+2
  melee parry: 4D+2
  dodge: 4D+2
  acrobatics: 4D+2
  sneak: 4D+1
  stamina: 3D+2
force:
  control: 1D
  sense: 1D
  powers: [concentration, life detection]
  points: 2
weapons: [lightsaber]
equipment: [comlink, travel cloak, her master's last message]
character points: 5
move: 10
