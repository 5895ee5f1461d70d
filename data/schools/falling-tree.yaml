name: Falling Tree
title: The great blade
by: duel-sheets
character: One cut, with the whole body behind it.
history: Wookiee foresters took it to war, and saw no need to add a second idea.
color: "#965a00"
skill: melee-combat
weapons: [sword, greatsword]
techniques:
  slash: +2D
  disarm: +2
  parry: none
related: [long-watch]
rivals: [silver-measure]
