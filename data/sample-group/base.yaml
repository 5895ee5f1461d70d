# yaml-language-server: $schema=.schemas/base.json
# These changes hold under every rule set that the group plays.
switches:
  wild-die: subtract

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

adjustments:
  steady-nerves: {roll: resist, wild-die: explode}
  sabers-cut-armor: {roll: resist, when: {their-weapon: lightsaber}, without: armor}
