name: Djem So
title: Form V
by: duel-sheets
character: Stop the blow dead, and answer it harder.
history: Soresu’s impatient pupils founded it, to end fights as well as survive them.
color: "#965a00"
skill: lightsaber
weapons: [sword]
techniques:
  slash: +1D+2
  disarm: +2
  parry: +1D+1
projectiles: {against: all, penalty: -3D}
related: [soresu, shii-cho]
rivals: [makashi]
