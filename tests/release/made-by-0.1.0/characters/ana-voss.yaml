name: Ana Voss
type: Jedi
species: Human
school: soresu
attributes:
  dexterity: 3D+1
  knowledge: 2D
  mechanical: 2D
  perception: 3D
  strength: 2D+2
  technical: 2D
skills:
  lightsaber: 5D
force:
  control: 1D
  sense: 1D
  alter: 1D
  powers:
    - lightsaber combat
    - telekinesis
  points: 2
weapons:
  - lightsaber
character points: 5
starting: yes
