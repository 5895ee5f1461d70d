from collections.abc import Iterator

from sheets.rules.sparring import USUAL_SKILL, sparring
from sheets.systems.cinematic.rules import CinematicRules
from sheets.systems.cinematic.stance import with_stance
from sheets.validation.findings import Finding, never_legal


def findings(rules: CinematicRules) -> Iterator[Finding]:
    fresh = sparring(rules, USUAL_SKILL)
    states = [with_stance(fresh, was_parried=True)._replace(disarmed=disarmed) for disarmed in (False, True)]
    for name, action in rules.maneuvers.items():
        if not any(action.allowed(me, fresh) for me in states):
            yield never_legal(rules, name, "its needs contradict one another")
