from collections.abc import Iterator

from sheets.d6.findings import Finding, never_legal, outclassed_strikes
from sheets.games.advantage.schema import AdvantageRules, Opening, Strike


def findings(rules: AdvantageRules) -> Iterator[Finding]:
    strikes = {name: each for name, each in rules.maneuvers.items() if isinstance(each, Strike)}
    yield from outclassed_strikes(rules, {name: (s.pulled, s) for name, s in strikes.items()})
    for name, maneuver in rules.maneuvers.items():
        if isinstance(maneuver, Opening) and not any(row.opening for row in rules.chart.values()):
            yield never_legal(rules, name, "no row of the chart gives an opening")
