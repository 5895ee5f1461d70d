"""Putting a rules file's worked examples and expectations to the engine."""

from collections.abc import Callable, Iterator
from typing import Any

from sheets.engine.roll import Throw, WildDie
from sheets.engine.scripted import OutOfRolls, Scripted
from sheets.rules.d6 import D6Rules
from sheets.rules.duel import A, Duel
from sheets.rules.examples import Example, Expectation, Sparrer, Trial
from sheets.rules.fighter import Fighter
from sheets.rules.ruleset import RuleSet
from sheets.rules.sparring import USUAL_SKILL, sparring
from sheets.rules.system import ManeuverOdds, Setting, Unplayable
from sheets.systems import system
from sheets.validation.findings import Finding

NOT_ALLOWED = "not-allowed"


def check_examples(rules: RuleSet) -> Iterator[Finding]:
    for name, example in rules.examples.items():
        try:
            wrong = _d6_example(rules, example) if isinstance(rules, D6Rules) else _skirmish_example(rules, example)
        except OutOfRolls as short:
            wrong = f"it needs one more roll, of {short.args[0]} for {short.args[0].what or 'the die'}"
        if wrong:
            hint = "Mend the rule, or the example. `rolls` are totals, in the order that `sheets duel` shows."
            yield Finding("error", "example-fails", (("examples", name),), f"the example `{name}` fails: {wrong}", hint)


def _differs(what: str, found: object, claimed: object) -> str:
    return "" if claimed is None or found == claimed else f"the engine’s {what} is {found}, not {claimed}"


def _d6_example(rules: D6Rules, example: Example) -> str:
    if example.total is not None:
        mishap = (example.wild_die or rules.switches.wild_die) == WildDie.SUBTRACT and example.wild[:1] == (1,)
        return _differs("total", Throw(example.faces, example.wild, mishap=mishap).total, example.total)
    if not example.maneuver:
        return "these rules have no units"
    dice, ends = Scripted(example.rolls), list[Any]()

    def follow(play: Callable[..., Any], *args: Any, **kwargs: Any) -> dict[Any, float]:
        ends.append(play(dice, *args, **kwargs))
        return {ends[0]: 1}

    try:
        found = _maneuver(rules, example, Setting(explore=follow))
    except Unplayable as why:
        return "" if example.outcome == NOT_ALLOWED else str(why)
    outcome = next((name for name, chance in found.outcomes.items() if chance), None) or ends[0].outcome
    pools = ", ".join(map(str, example.pools)) or None
    lead = (ends[0].me.stance or 0) if rules.system == "advantage" else 0
    return (
        _differs("run of pools", ", ".join(dice.asked), pools)
        or _differs("outcome", outcome, example.outcome)
        or _differs("Advantage", lead, example.advantage_after)
        or (f"the rolls {dice.totals} are left over" if dice.totals else "")
    )


def _skirmish_example(rules: Any, example: Example) -> str:
    from sheets.systems.skirmish import play

    if example.enemies is not None:
        return _differs("number of attacks", play.attacks(rules, example.enemies), example.attacks)
    if not example.unit:
        return "it names no unit"
    return _differs(
        "outcome", play.defend(Scripted(example.rolls), rules, rules.units[example.unit], example.done), example.outcome
    )


def check_expectations(rules: RuleSet) -> Iterator[Finding]:
    for name, expected in rules.expectations.items():
        try:
            value, words = _measure(rules, expected)
        except Unplayable as why:
            value, words = None, str(why)
        low, high = expected.at_least, expected.at_most
        if value is None or (low is not None and value < low - 1e-9) or (high is not None and value > high + 1e-9):
            bounds = " and ".join(
                f"{word} {n:g}" for word, n in (("at least", low), ("at most", high)) if n is not None
            )
            message = f"`{name}` expects {bounds}, but {words}"
            yield Finding(
                "error", "expectation-fails", (("expectations", name),), message, "Mend the rules, or expect less."
            )


def _measure(rules: RuleSet, expected: Expectation) -> tuple[float | None, str]:
    if not isinstance(rules, D6Rules):
        raise Unplayable("these rules have no duel")
    if expected.measure == "success":
        chance = 100 * _maneuver(rules, expected, Setting()).success
        return chance, f"it works {chance:.1f}% of the time"
    a, b = (_fighter(rules, each)._replace(tactic=expected.tactic) for each in (expected.a, expected.b))
    odds = Duel(system(rules.system), a, b).odds()
    about = "" if odds.exact else "an estimated "
    if expected.measure == "wins":
        return 100 * odds.outcomes[A], f"A wins {about}{odds.outcomes[A]:.1%}"
    return (
        odds.mean_rounds,
        f"the duel lasts {about}{odds.mean_rounds:.2f} rounds" if odds.mean_rounds else "it never ends",
    )


def _maneuver(rules: D6Rules, trial: Trial, setting: Setting) -> ManeuverOdds:
    game, maneuver = system(rules.system), rules.maneuvers[trial.maneuver or ""]
    if trial.variant and trial.variant not in game.variants(maneuver):
        raise Unplayable(f"{maneuver.name} has no variant `{trial.variant}`")
    setting = setting._replace(variant=trial.variant, advantage=trial.advantage, range=trial.range)
    assert game.maneuver_odds
    return game.maneuver_odds(maneuver, _fighter(rules, trial.a), _fighter(rules, trial.b), setting)


def _fighter(rules: D6Rules, who: Sparrer) -> Fighter:
    weapon = rules.weapons[who.weapon] if who.weapon else None
    return sparring(rules, who.skill or USUAL_SKILL, who.power, who.school, weapon, tuple(who.scores.items()))
