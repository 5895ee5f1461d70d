name: Ataru
title: Form IV
by: duel-sheets
character: Never where the blade falls, and always coming from above.
history: Small masters made it to beat large foes. It needs a high ceiling.
color: "#1b7046"
skill: lightsaber
weapons: [sword]
techniques:
  slash: +2
  stab: none
  parry: none
  dodge: +1D+1
  feint: +2
projectiles: {against: all, penalty: -4D}
related: [niman]
rivals: [soresu]
