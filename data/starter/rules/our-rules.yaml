# yaml-language-server: $schema=../.schemas/rules-moves.json
# State only what differs. `sheets list --rules moves` shows what there is to change.
name: Our Rules
extends: moves

switches:
  wild-die: subtract

maneuvers:
  web-of-death:
    modifier: +15
# An adjustment changes what goes into a roll. To try this one, take the # from the start of its lines.
# adjustments:
#   sabers-cut-armor:
#     roll: resist
#     when: {their-weapon: lightsaber}
#     without: armor
