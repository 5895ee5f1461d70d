"""Reading a rule set by playing it."""

from collections.abc import Iterator
from importlib import import_module
from itertools import permutations

from sheets.engine.solver import HORIZON, simulate
from sheets.loading.problems import Report
from sheets.loading.rulesets import LoadedRules
from sheets.rules.d6 import D6Rules
from sheets.rules.duel import SEED, Duel
from sheets.rules.sparring import USUAL_SKILL, sparring
from sheets.systems import system
from sheets.validation.examples import check_examples, check_expectations
from sheets.validation.findings import Finding, outclassed, report_all

_WITH_OWN_CHECKS = ("moves", "advantage", "cinematic", "schools")
_TRIES = 10


def check_play(loaded: LoadedRules, report: Report) -> None:
    rules = loaded.rules
    report_all([*check_examples(rules), *check_expectations(rules)], loaded, report)
    if isinstance(rules, D6Rules):
        report_all([*_endless(rules), *_outclassed_strikes(rules)], loaded, report)
    if rules.system in _WITH_OWN_CHECKS:
        report_all(import_module(f"{__package__}.{rules.system}").findings(rules), loaded, report)


def _endless(rules: D6Rules) -> Iterator[Finding]:
    even = sparring(rules, USUAL_SKILL, power=True)
    if simulate(Duel(system(rules.system), even, even).game, SEED, _TRIES).endings.get(None, 0) > 0.5:
        message = f"an even duel between Jedi of {USUAL_SKILL} does not end, even in {HORIZON:,} rounds"
        yield Finding("warning", "endless-duel", (("name",),), message, "Make blows easier to land, or deadlier.")


def _outclassed_strikes(rules: D6Rules) -> Iterator[Finding]:
    """Under `core` and `advantage`, attacks of one kind differ only in difficulty and damage."""
    if rules.system not in ("core", "advantage"):
        return
    fields = {name: each.model_dump() for name, each in rules.maneuvers.items() if not each.gm_call}
    strikes = {name: rules.maneuvers[name] for name, each in fields.items() if each["kind"] in ("attack", "strike")}
    for worse, better in permutations(strikes, 2):
        alike = all(fields[worse].get(key) == fields[better].get(key) for key in ("control", "pulled"))
        mine, theirs = ((-fields[n]["modifier"], vars(strikes[n])["damage"].in_pips) for n in (worse, better))
        if alike and mine != theirs and mine[0] <= theirs[0] and mine[1] <= theirs[1]:
            yield outclassed(rules, worse, better)
