system: core
name: Core Melee
summary: Quick and deadly, by the book.
credit: Star Wars D6 melee, from West End Games’ second edition, Revised and Expanded.

maneuvers:
  strike:
    name: Strike
    picture: downswing
  pulled-strike:
    name: Pulled Strike
    control: subtract
    picture: pulled
    rulings: [least-damage]
  full-parry:
    name: Full Parry
    kind: full-parry
    picture: full-parry

rulings:
  no-initiative: One who cannot roll initiative loses it. If neither can, toss a coin.
  least-damage: A pulled blow keeps at least one die.
