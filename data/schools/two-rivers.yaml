name: Two Rivers
title: Sword and knife
by: duel-sheets
character: Give way like water, and close in behind.
history: Ferry guards made it, on decks that would not keep still.
color: "#0e6b78"
skill: melee-combat
weapons: [knife, sword, greatsword]
techniques:
  slash: +2
  disarm: +1D
  parry: +1D+1
  dodge: none
projectiles: {against: slow, penalty: -3D}
related: [silver-measure]
rivals: [long-watch]
