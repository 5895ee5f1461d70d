"""How `shrewd` chooses: it plays each choice through, and values where that leads by the solved duel.

The duel that is solved goes on with plain play and no points on both sides. Its positions are simplified, so that
there are few of them.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from sheets.d6.fighter import KNOCKED_OUT, Fighter, Pair
from sheets.d6.force import power_trial
from sheets.d6.pools import NO_POINTS, Spend, Use
from sheets.d6.power import may_raise, raising
from sheets.d6.power_tactics import usable
from sheets.d6.rules import D6Rules
from sheets.d6.tactics import ALL_ALLOWED, PLAIN, SHREWD, RoundOpening, best, open_for_both, usual_opening
from sheets.engine.chance import Chance
from sheets.engine.values import Rough, Values
from sheets.rules.caching import cached_per_rules

Play = Callable[..., Pair]
# A point is kept for a better moment unless it adds this much to the chance to win.
_FORCE_POINT_KEPT, _CHARACTER_POINT_KEPT = 0.03, 0.002
_ROUND_OF_POINTS = 5  # Any Character Points are weighed as if they were this many.
_HIT_POINT_STEP = 8
_RARE = 0.004
_HOPELESS = 0.02  # as a chance to raise the power


@dataclass(frozen=True, eq=False)
class Lookahead:
    fight: Callable[[Chance, Fighter, Fighter], Pair]  # the rest of a round, once it is open
    simplify: Callable[[Fighter], Fighter] = field(default=lambda me: me)  # drops what hardly matters in this game
    guards_with: Use = Use.DEFENSE  # where Character Points go, to stay whole

    def open(self, chance: Chance, a: Fighter, b: Fighter) -> Pair:
        """Let each pay points and try to raise the power, as their tactic has it."""
        if a.tactic == b.tactic == PLAIN and not (a.duelist.raised or b.duelist.raised):
            return a, b
        return open_for_both(chance, a, b, (self.opening(a, b), self.opening(b, a)))

    def play_round(self, chance: Chance, pair: Pair) -> Pair:
        a, b = self.open(chance, *pair)
        return (a, b) if a.out or b.out else self.fight(chance, a, b)

    def opening(self, me: Fighter, foe: Fighter) -> RoundOpening:
        if me.tactic != SHREWD:
            return usual_opening(me, self.guards_with, foe)
        if not (me.force_points or me.character_points or may_raise(me) or usable(me)):
            return RoundOpening()
        force, bought = min(me.force_points, 1), _ROUND_OF_POINTS if me.character_points else 0
        return _best_opening(
            self.seen(me)._replace(
                duelist=me.duelist, force_points=force, character_points=bought, tried=me.tried, dazed=me.dazed[:2]
            ),
            self.seen(foe),
            self,
        )

    def seen(self, me: Fighter) -> Fighter:
        """Return a fighter as a choice depends on them, so that one choice serves for many positions."""
        return _seen(me, self)

    def value(self, me: Fighter, foe: Fighter) -> float:
        """Return the chance to win from the start of a round, with a draw as half."""
        if me.out or foe.out:
            return 0.5 if me.out and foe.out else float(bool(foe.out))
        values, me, foe = _solved(me.rules, self)[1], _seen(me, self), _seen(foe, self)
        return values.of((me, foe)) if str(me) <= str(foe) else 1 - values.of((foe, me))

    def prospects(self, me: Fighter, foe: Fighter, play: Play, *choice: object) -> float:
        """Return the value of `play(chance, me, foe, *choice)`, which must end the round."""
        found = _likely(_solved(me.rules, self)[0].outcomes(play, me, foe, *choice), self)
        return sum(chance * self.value(*after) for after, chance in found.items())


def _likely(found: Mapping[Pair, float], lookahead: Lookahead) -> dict[Pair, float]:
    """Merge positions that look alike, and leave out the rare ones in which the duel goes on."""
    merged: dict[Pair, float] = defaultdict(float)
    for (a, b), chance in found.items():
        merged[_seen(a, lookahead), _seen(b, lookahead)] += chance
    least = _RARE * (1 - max(merged.values()))
    going_on = {pair: chance for pair, chance in merged.items() if not (pair[0].out or pair[1].out)}
    kept = {pair: chance for pair, chance in going_on.items() if chance >= least} or going_on
    scale = sum(going_on.values()) / sum(kept.values()) if kept else 1
    return {
        pair: chance * scale if pair in kept else chance
        for pair, chance in merged.items()
        if pair in kept or pair not in going_on
    }


@cached_per_rules
def _seen(me: Fighter, lookahead: Lookahead) -> Fighter:
    if me.out:
        return Fighter(me.duelist, out=KNOCKED_OUT)
    # Stuns are counted only once the next one would knock out.
    stuns = me.stuns if me.stuns + 1 >= me.duelist.code("strength").dice else 0
    raised = me.duelist.raised
    # Plain play never raises the power for one who would fail more often than not.
    duelist = raised.power_lost if raised and not usual_opening(Fighter(me.duelist)).raises else me.duelist
    me = me._replace(duelist=duelist, tactic=PLAIN, force_points=0, character_points=0, stuns=stuns, dazed=me.dazed[:1])
    me = me._replace(lost=me.lost - me.lost % _HIT_POINT_STEP, tried=frozenset())
    me = me._replace(sensing=me.rules.force.combat_sense_rounds) if me.sensing else me
    # A few bought dice seldom change which maneuver is best, as a Force Point does.
    return lookahead.simplify(me if me.spend.force_point else me._replace(spend=NO_POINTS))


@cached_per_rules
def _solved(rules: D6Rules, lookahead: Lookahead) -> tuple[Rough, Values[Pair]]:
    rough = Rough()

    def following(pair: Pair) -> dict[Pair, float]:
        return _likely(rough.outcomes(lookahead.play_round, pair), lookahead)

    return rough, Values(following, lambda pair: lookahead.value(*pair) if pair[0].out or pair[1].out else None)


@cached_per_rules
def _best_opening(me: Fighter, foe: Fighter, lookahead: Lookahead) -> RoundOpening:
    spends = [NO_POINTS]
    if me.force_points:
        spends.append(Spend(force_point=True))
    if me.character_points:
        spends += (Spend(False, ALL_ALLOWED, use) for use in (Use.ATTACK, lookahead.guards_with))
    options = [RoundOpening(spend) for spend in spends]
    if may_raise(me):
        options += (RoundOpening(spend, True) for spend in spends if raising(me.spending(spend)).success > _HOPELESS)

    options += (RoundOpening(power=key) for key in usable(me) if power_trial(me, foe, key, True).success > _HOPELESS)

    def play(chance: Chance, me: Fighter, foe: Fighter, option: RoundOpening) -> Pair:
        me, foe = open_for_both(chance, me, foe, (option, usual_opening(foe)))
        if foe.out:
            return me, foe
        return lookahead.fight(chance, lookahead.seen(me)._replace(spend=me.spend), foe)

    def score(option: RoundOpening) -> float:
        spent = me.spending(option.spend).spend
        kept = _FORCE_POINT_KEPT * spent.force_point + _CHARACTER_POINT_KEPT * spent.character_points
        return lookahead.prospects(me, foe, play, option) - kept

    return best(options, score) if len(options) > 1 else options[0]
