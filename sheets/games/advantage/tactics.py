"""How each tactic plays a round of `advantage`."""

from sheets.d6 import tactics
from sheets.d6.fighter import Fighter
from sheets.d6.system import Pair
from sheets.d6.tactics import BOLD, CAUTIOUS, PLAIN, SHREWD
from sheets.engine.chance import Chance
from sheets.games.advantage.play import PRONE, Halfway, Plan, first_attack, play_round, take_opening
from sheets.games.advantage.pools import can_roll, lead, rules_of
from sheets.games.advantage.schema import Opening, Strike
from sheets.rules.caching import cached_per_rules

ABOUT = {
    PLAIN: "strikes and parries, takes no opening, and spends no points",
    BOLD: "takes every opening with a blow, and spends its points on attack at once",
    CAUTIOUS: "takes openings with a push, pulls its blow on a wounded foe, and spends points to stay whole",
    SHREWD: "takes the opening and the points with the best exact odds for the round",
}
_POINTS_PER_DIE = 7  # the Advantage helps attacks alone, so it takes two dice' worth to match one die of skill


def play_by_tactics(chance: Chance, pair: Pair) -> Halfway:
    a, b = pair
    return first_attack(chance, a, b, (plan(a, b), plan(b, a)))


def _edge(me: Fighter) -> float:
    return max(lead(me), 0) / _POINTS_PER_DIE


@cached_per_rules
def plan(me: Fighter, foe: Fighter) -> Plan:
    rules = rules_of(me)
    if me.tactic == PLAIN:
        return Plan(rules.strike)
    openings = [each for each in rules.of_kind(Opening) if can_roll(me, each.roll, each)]
    if me.tactic == SHREWD:
        return _shrewd(tactics.with_points(me), tactics.without_points(foe), openings)
    gentle = me.tactic == CAUTIOUS
    strike = next((each for each in rules.of_kind(Strike) if gentle and foe.wounds and each.pulled), rules.strike)
    opening = next((each for each in openings if (each.effect == PRONE) == gentle), None)
    return Plan(strike, opening, tactics.usual_spend(me))


def _shrewd(me: Fighter, foe: Fighter, openings: list[Opening]) -> Plan:
    rules, level = rules_of(me), (tactics.without_points(me)._replace(stance=None), foe._replace(stance=None))
    opening = (
        tactics.best(openings, lambda each: tactics.prospects(*level, take_opening, _edge, each)) if openings else None
    )
    plans = [
        Plan(each, None, spend) for spend in tactics.spends(me) for each in rules.of_kind(Strike) if not each.pulled
    ]
    if len(plans) < 2:
        return Plan(rules.strike, opening)
    chosen = tactics.best(plans, lambda mine: tactics.prospects(me, foe, play_round, _edge, (mine, Plan(rules.strike))))
    return chosen._replace(opening=opening)


def advice(me: Fighter, foe: Fighter) -> list[object]:
    return list(plan(tactics.without_points(me)._replace(tactic=SHREWD), foe)[:2])
