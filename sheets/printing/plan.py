"""Which documents a build makes, and where each goes: a folder for each rule set."""

from collections.abc import Collection, Iterable
from pathlib import Path

from sheets.printing import views
from sheets.printing.build import Job
from sheets.rules.d6 import D6Rules
from sheets.systems.skirmish.schema import SkirmishRules
from sheets.validation.wanted import Cast


def plan_build(casts: Iterable[Cast], kinds: Collection[str], folder: Path, suffix: str) -> list[Job]:
    jobs = []
    for rules, characters in casts:
        documents = {
            kind: getattr(views, kind)(rules) for kind in ("reference", "cards", "tables", "aids") if kind in kinds
        }
        if "sheets" in kinds and isinstance(rules, D6Rules):
            documents |= {f"sheet-{each.id}": views.sheet(rules, each) for each in characters}
        elif "sheets" in kinds and isinstance(rules, SkirmishRules):
            documents |= {f"sheet-{unit}": views.unit_sheet(rules, unit) for unit in rules.units}
        jobs += [Job(folder / rules.id / f"{name}.{suffix}", document) for name, document in documents.items()]
    return jobs
