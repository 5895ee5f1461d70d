name: Dockside
title: The short knife
by: duel-sheets
character: Get inside the blade, and never stand still.
history: Cargo gangs worked it out between the crates, where there is no room to swing.
color: "#46505a"
skill: melee-combat
weapons: [knife, sword]
techniques:
  slash: none
  stab: +2
  parry: none
  dodge: +1D+1
  feint: +2
rivals: [silver-measure]
