name: Niman
title: Form VI
by: duel-sheets
character: A little of everything, and no bad habits.
history: The envoys’ form, drawn up for those with one hour a day to train.
color: "#46505a"
skill: lightsaber
weapons: [sword]
techniques:
  slash: +2
  stab: +2
  disarm: +2
  parry: +2
  dodge: +2
  feint: +2
projectiles: {against: all, penalty: -4D}
rivals: [juyo]
