"""Which documents a build makes, and where each goes: a folder for each rule set."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from sheets.printing.build import Job
from sheets.printing.recipe import Recipe
from sheets.validation.checked import Checked
from sheets.validation.wanted import Cast


def plan_build(checked: Checked, casts: Sequence[Cast], folder: Path, suffix: str) -> list[Job]:
    library, jobs = checked.library, []
    for file, rules, characters in casts:
        recipe = partial(Recipe, library.folder, checked.wild_die, file)
        recipes = {kind: recipe(kind) for kind in library.group.print if kind != "sheets"}
        if "tables" in recipes and hasattr(rules, "schools"):
            recipes["balance"] = recipe("balance")
        if "sheets" in library.group.print:
            subjects = characters | {unit: unit for unit in getattr(rules, "units", ())}
            recipes |= {f"sheet-{name}": recipe("sheet", subject) for name, subject in subjects.items()}
        jobs += [Job(folder / rules.id / f"{name}.{suffix}", each) for name, each in recipes.items()]
    if not library.folder and len(casts) > 1:
        jobs.append(Job(folder / f"compare.{suffix}", Recipe(None, checked.wild_die, casts[0].file, "compare")))
    return jobs
