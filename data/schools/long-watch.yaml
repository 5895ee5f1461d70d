name: Long Watch
title: The polearm
by: duel-sheets
character: Keep them at the far end of the pole.
history: Palace sentries drill it, with a sidearm for whoever gets past the point.
color: "#1b7046"
skill: melee-combat
weapons: [sword, polearm]
techniques:
  slash: +1D
  stab: +1D+1
  parry: +1D
  dodge: +2
projectiles: {against: slow, penalty: -2D}
related: [two-rivers]
rivals: [two-rivers]
