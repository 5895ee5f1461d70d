extends: cinematic
maneuvers:
  pull-the-rug:
    name: Pull the Rug
    requires: [level-ground]
    actions: 2
    checks:
      - {roll: perception, difficulty: easy, reflex: yes}
      - {roll: strength, against: dexterity, if-failed: [fall-prone]}
    then: [knock-down]
