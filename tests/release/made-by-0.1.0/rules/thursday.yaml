# yaml-language-server: $schema=../.schemas/rules-moves.json
name: Thursday Moves
summary: Longer duels, and more reasons to pick a bold move.
credit: Changed by the Thursday Table, a sample group of duel-sheets.
extends: moves

switches:
  wild-die: subtract
  special-effects: when-hit

least-guard: 18
control-margin: 15

wounds:
  second-edition:
    chart:
      wounded: {to: 10}
      incapacitated: {from: 11, to: 14}
      mortally-wounded: {from: 15, to: 18}
      killed: {from: 19}

points:
  most-on-skill: 3

weapons:
  light-foil: {name: light foil, skill: lightsaber, difficulty: moderate, damage: 4D+1, energy: yes}

maneuvers:
  wild-swing: {modifier: +2}
  full-swing: {modifier: +15}
  disarm: {modifier: +15, rulings: [yielding]}
  charge: {name: Bantha Rush}
  web-of-death: {remove: yes}
  riposte:
    name: Riposte
    family: thrust
    picture: thrust-middle
    modifier: +5
    damage: +1D
    requires: [took-damage]
    you:
      - guard: +1D
  leg-sweep:
    name: Leg Sweep
    family: special
    height: low
    picture: swing-low
    modifier: +8
    damage: none
    opponent: [fall-prone]
    gm-call: Near a ledge, they may go over.

rulings:
  yielding: A disarmed foe who yields must be spared.
  seconds: A second who draws a weapon forfeits the duel for their friend.

examples:
  ten-over-only-wounds:
    maneuver: wild-swing
    rolls: [30, 20, 10]
    outcome: wounded

expectations:
  long-enough:
    about: An even duel lasts at least four rounds.
    measure: rounds
    a: {power: yes}
    b: {power: yes}
    at-least: 4
