format: 1
name: Kit Arden
type: Jedi Knight
species: Human
player: Somebody
description: Quiet, and quick.
portrait: ../crest.png
school: ember
attributes: {dexterity: 3D+2, knowledge: 2D, mechanical: 2D, perception: 3D, strength: 2D+1, technical: 2D}
skills:
  lightsaber: 6D+2
  lightsaber (disarm): 7D
  melee parry: 5D
force:
  control: 3D
  sense: 3D+1
  alter: 1D
  powers: [lightsaber combat, telekinesis]
  points: 2
  dark side points: 1
weapons:
  - lightsaber
  - {name: electrostaff, skill: melee combat, difficulty: moderate, damage: STR+2D, most: 7D, energy: yes, class: polearm, one-handed: no}
armor:
  - {name: old plate, physical: +1D, energy: +1, dexterity: -1}
equipment: [rope, comlink]
character points: 8
move: 10
weight: 70
notes: Owes a debt.
