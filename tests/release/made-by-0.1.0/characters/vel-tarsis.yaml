name: Vel Tarsis
attributes:
  dexterity: 3D+1
  knowledge: 2D
  mechanical: 2D
  perception: 2D
  strength: 3D
  technical: 2D
skills:
  melee combat: 6D
  melee parry: 5D+2
weapons:
  - Vibroblade
  - blaster pistol
armor:
  - blast vest
move: 10
notes: juggling 4D
