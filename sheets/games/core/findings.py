"""What `sheets check` looks for under `core`."""

from collections.abc import Iterator

from sheets.d6.findings import Finding, outclassed_strikes
from sheets.games.core.schema import CoreRules


def findings(rules: CoreRules) -> Iterator[Finding]:
    attacks = {name: (each.control, each) for name, each in rules.maneuvers.items() if each.attacks}
    return outclassed_strikes(rules, attacks)
