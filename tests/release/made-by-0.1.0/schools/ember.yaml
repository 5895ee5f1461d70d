# yaml-language-server: $schema=../.schemas/school.json
name: Ember
title: The Reach’s own form
by: the Thursday Table
character: Smolder, and then flare once.
history: Miners’ children learned it from a Jedi who never gave her name.
color: "#b3261e"
skill: lightsaber
weapons: [sword]
techniques:
  slash: none
  stab: +1D+1
  parry: +1D
  feint: +2
projectiles: {against: slow, penalty: -3D}
related: [makashi]
rivals: [juyo]
