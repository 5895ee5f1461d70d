# yaml-language-server: $schema=../.schemas/school.json
# Schools are played and printed under the schools rules: add `schools` to `rules:` in sheets.yaml.
name: Open Hand
by: our table
character: Take the weapon, and offer it back.
skill: lightsaber
weapons: [sword]
techniques:  # each with a bonus, or none
  slash: none
  disarm: +2D
  parry: +1D
projectiles: {against: all, penalty: -4D}
