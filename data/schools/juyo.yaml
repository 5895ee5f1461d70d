name: Juyo
title: Form VII
by: duel-sheets
character: Broken rhythm and open fury, with nothing held back.
history: Twice forbidden by the Council, and twice copied out in secret.
color: "#b3261e"
skill: lightsaber
weapons: [sword]
techniques:
  slash: +1D+1
  stab: +1D
  parry: none
  feint: +2
projectiles: {against: all, penalty: -6D}
related: [ataru]
rivals: [soresu, niman]
