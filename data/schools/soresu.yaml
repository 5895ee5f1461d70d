name: Soresu
title: Form III
by: duel-sheets
character: A small, closed circle. Wait, and they will make the mistake.
history: Born as blasters spread, among Jedi who meant to outlive the ambush.
color: "#0e6b78"
skill: lightsaber
weapons: [sword]
techniques:
  slash: +1D
  parry: +2D
  dodge: +1D
projectiles: {against: all, penalty: -2D}
related: [shii-cho]
rivals: [juyo, ataru]
