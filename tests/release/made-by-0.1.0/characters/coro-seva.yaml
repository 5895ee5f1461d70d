name: Coro Seva
type: Jedi
species: Bothan
school: shii-cho
attributes:
  dexterity: 3D+1
  knowledge: 2D
  mechanical: 2D
  perception: 3D
  strength: 2D+2
  technical: 2D
skills:
  dodge: 4D+1
  lightsaber: 8D+1
  willpower: 3D
  stamina: 3D+2
  melee parry: 7D
force:
  control: 5D+1
  sense: 4D+2
  alter: 5D+2
  powers:
    - lightsaber combat
    - telekinesis
  points: 2
weapons:
  - lightsaber
character points: 5
