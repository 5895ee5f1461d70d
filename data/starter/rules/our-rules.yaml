# yaml-language-server: $schema=../.schemas/rules-moves.json
# State only what differs. `sheets list --rules moves` shows what there is to change.
name: Our Rules
extends: moves

switches:
  wild-die: subtract

maneuvers:
  web-of-death:
    modifier: +15
