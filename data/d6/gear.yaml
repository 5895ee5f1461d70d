weapons:
  lightsaber: {name: lightsaber, skill: lightsaber, difficulty: difficult, damage: 5D, energy: yes}
  short-lightsaber: {name: short lightsaber, skill: lightsaber, difficulty: moderate, damage: 4D, energy: yes}
  double-bladed-lightsaber:
    {name: double-bladed lightsaber, skill: lightsaber, difficulty: difficult, damage: 5D, energy: yes, trained-parry: 5}
  knife: {name: knife, difficulty: very-easy, damage: STR+1D, most: 6D, class: knife, one-handed: yes}
  staff: {name: staff, difficulty: very-easy, damage: STR+1D, class: polearm}
  spear: {name: spear, difficulty: easy, damage: STR+1D+1, class: polearm}
  vibroblade: {name: vibroblade, difficulty: moderate, damage: STR+3D, most: 6D}
  vibro-ax: {name: vibro-ax, difficulty: moderate, damage: STR+3D+1, most: 7D, class: greatsword}
  force-pike: {name: force pike, difficulty: moderate, damage: STR+2D, class: polearm}
  bare-hands: {name: bare hands, skill: brawling, difficulty: very-easy, damage: STR, class: knife}
  # The swords are ours.
  rapier: {name: rapier, difficulty: easy, damage: STR+1D+1, one-handed: yes}
  sword: {name: sword, difficulty: moderate, damage: STR+2D}
  greatsword: {name: greatsword, difficulty: difficult, damage: STR+3D, class: greatsword}
  # Not for duels, but a sheet shows their pools.
  hold-out-blaster: {name: hold-out blaster, skill: blaster, damage: 3D, energy: yes}
  blaster-pistol: {name: blaster pistol, skill: blaster, damage: 4D, energy: yes}
  heavy-blaster-pistol: {name: heavy blaster pistol, skill: blaster, damage: 5D, energy: yes}
  blaster-rifle: {name: blaster rifle, skill: blaster, damage: 5D, energy: yes}

armor:
  blast-vest: {name: blast vest, physical: +1D, energy: +1}
  stormtrooper-armor: {name: stormtrooper armor, physical: +2D, energy: +1D, dexterity: -1D}
  bounty-hunter-armor: {name: bounty hunter armor, physical: +2D, energy: +1D, dexterity: -1D}
  # These are ours.
  dueling-leathers: {name: dueling leathers, physical: +2}
  armorweave-cloak: {name: armorweave cloak, physical: +1, energy: +2}
