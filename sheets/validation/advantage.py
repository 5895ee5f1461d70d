from collections.abc import Iterator

from sheets.systems.advantage.schema import AdvantageRules, Opening
from sheets.validation.findings import Finding, never_legal


def findings(rules: AdvantageRules) -> Iterator[Finding]:
    for name, maneuver in rules.maneuvers.items():
        if isinstance(maneuver, Opening) and not any(row.opening for row in rules.chart.values()):
            yield never_legal(rules, name, "no row of the chart gives an opening")
