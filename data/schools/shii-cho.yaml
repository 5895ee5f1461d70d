name: Shii-Cho
title: Form I
by: duel-sheets
character: Wide, honest cuts that take the weapon and spare the hand.
history: The first Jedi brought it from the steel sword, and every youngling still begins here.
color: "#1a5c96"
skill: lightsaber
weapons: [sword]
techniques:
  slash: +2
  stab: none
  disarm: +2D
  parry: +1D
  dodge: none
projectiles: {against: all, penalty: -5D}
related: [niman]
rivals: [makashi]
