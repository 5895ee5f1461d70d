format: 1
name: Our Moves
extends: base.yaml
switches: {wild-die: none}
skills:
  juggling: {attribute: dexterity}
species:
  sarn: {name: Sarn, limits: {dexterity: 2D/4D, knowledge: 2D/4D, mechanical: 2D/4D, perception: 2D/4D, strength: 2D/5D, technical: 1D/3D}}
examples:
  ten-over-only-wounds: {maneuver: wild-swing, rolls: [30, 20, 10], outcome: wounded}
expectations:
  long-enough: {measure: rounds, a: {power: yes}, b: {power: yes}, at-least: 2}
