from functools import partial

from sheets.printing.blocks import Block, Prose
from sheets.printing.documents import Card
from sheets.printing.views.cinematic import words
from sheets.printing.views.d6.cards import base_cards, gm_card, power_card, round_card, sparring_foot
from sheets.printing.views.d6.words import power
from sheets.rules.fighter import Fighter
from sheets.rules.text import join, say
from sheets.systems.cinematic.base import Action
from sheets.systems.cinematic.odds import chance_of, lacking, ready_for
from sheets.systems.cinematic.rules import CinematicRules
from sheets.systems.cinematic.strikes import strike_pool

_COLORS = {"Attack": "#1a5c96", "Maneuver": "#6a3d9a", "Defense": "#1b7046"}


def cards(rules: CinematicRules, me: Fighter | None) -> list[Card]:
    return [
        *(_card(rules, action, me) for action in rules.maneuvers.values()),
        round_card(words.round_steps(rules)),
        gm_card("Style", *words.style(rules)),
        power_card(rules, me, power(rules, actions=1)),
        *base_cards(rules),
    ]


def _card(rules: CinematicRules, action: Action, me: Fighter | None) -> Card:
    variants = list(getattr(action, "variants", {}).values())
    what = f"to {variants[0].name.lower()}" if variants else "that it works"
    foot: list[Block] = sparring_foot(rules, me, strike_pool(me) if me else None, partial(chance_of, action), what)
    if me and (missing := [need for need in lacking(action, me, me) if need.startswith("you")]):
        foot = [Prose(say("*Not for {}:* only if {}.", me, missing[0]))]
    elif me:
        ready = ready_for(action, me)
        pools = [*action.rolls(ready, ""), *filter(None, [action.damage(ready, "")])]
        foot.insert(0, Prose(say("Yours: {}.", join((say("{} *{}*", each.what, each) for each in pools), ", "))))
    kind = words.kind(action)
    return Card(kind, action.name, words.procedure(rules, action), foot, color=_COLORS[kind], picture=action.picture)
