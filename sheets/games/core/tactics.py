"""How each tactic plays a round of `core`."""

from typing import cast

from sheets.d6 import tactics
from sheets.d6.fighter import Fighter
from sheets.d6.system import Pair
from sheets.d6.tactics import BOLD, CAUTIOUS, PLAIN, SHREWD
from sheets.engine.chance import Chance
from sheets.games.core.play import Plan, play_round
from sheets.games.core.schema import CoreRules
from sheets.rules.caching import cached_per_rules

ABOUT = {
    PLAIN: "strikes and parries, and spends no points",
    BOLD: "strikes as hard as it can, and spends its points on attack at once",
    CAUTIOUS: "makes a full parry while stunned, pulls its blow on a wounded foe, and spends points to stay whole",
    SHREWD: "takes the maneuver and the points with the best exact odds for the round",
}


def play_by_tactics(chance: Chance, pair: Pair) -> Pair:
    a, b = pair
    return play_round(chance, a, b, (plan(a, b), plan(b, a)))


@cached_per_rules
def plan(me: Fighter, foe: Fighter) -> Plan:
    rules = cast(CoreRules, me.rules)
    if me.tactic == PLAIN:
        return Plan(rules.strike)
    choices = list(rules.maneuvers.values())
    if me.tactic == SHREWD:
        me, foe = tactics.with_points(me), tactics.without_points(foe)
        # A full parry only puts the duel off, which is worth nothing unless a stun will wear off meanwhile.
        plans = (Plan(each, spend) for spend in tactics.spends(me) for each in choices if each.attacks or me.dazed)
        return tactics.best(
            plans, lambda mine: tactics.prospects(me, foe, play_round, tactics.no_edge, (mine, Plan(rules.strike)))
        )
    if me.tactic == BOLD:
        choices = sorted(
            (each for each in choices if each.attacks and each.control == "add"), key=lambda each: -each.damage.in_pips
        )
    elif me.dazed:
        choices = [each for each in choices if not each.attacks]
    else:
        choices = [each for each in choices if foe.wounds and each.control == "subtract"]
    return Plan(next(iter(choices), rules.strike), tactics.usual_spend(me))


def advice(me: Fighter, foe: Fighter) -> list[object]:
    return [plan(tactics.without_points(me)._replace(tactic=SHREWD), foe).maneuver]
