name: Silver Measure
title: The court sword
by: duel-sheets
character: Exact, polite and over in a moment.
history: Noble houses settle debts with it, by a rulebook longer than their treaties.
color: "#6a3d9a"
skill: melee-combat
weapons: [sword]
techniques:
  slash: none
  stab: +2
  disarm: +1D
  parry: +1D
  feint: +2
related: [dockside]
rivals: [dockside, falling-tree]
