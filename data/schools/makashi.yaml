name: Makashi
title: Form II
by: duel-sheets
character: One hand, one line, and the point arrives first.
history: Refined when blade met blade daily. It never learned to care about blasters.
color: "#6a3d9a"
skill: lightsaber
weapons: [sword]
techniques:
  slash: none
  stab: +1D
  disarm: +1D
  parry: +1D
  feint: +2
related: [shii-cho]
rivals: [djem-so, shii-cho]
