"""Which documents a build makes, and where each goes: a folder for each rule set, and the book beside them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from sheets.loading.bundled import SAMPLE_GROUP
from sheets.loading.problems import Report
from sheets.printing.build import Job
from sheets.printing.look import look_of
from sheets.printing.recipe import Recipe
from sheets.validation.checked import Checked
from sheets.validation.wanted import Cast


def plan_build(checked: Checked, casts: Sequence[Cast], folder: Path, suffix: str, paper: str | None) -> list[Job]:
    library, look, jobs = checked.library, look_of(checked, paper), []
    kinds, recipe = library.group.print, partial(Recipe, library.folder, checked.wild_die)
    for file, rules, characters in casts:
        recipes = {kind: recipe(file, kind) for kind in kinds if kind not in ("sheets", "book")}
        if "tables" in kinds and hasattr(rules, "schools"):
            recipes["balance"] = recipe(file, "balance")
        if "sheets" in kinds:
            subjects = characters | {unit: unit for unit in getattr(rules, "units", ())}
            recipes |= {f"sheet-{name}": recipe(file, "sheet", subject) for name, subject in subjects.items()}
        jobs += [Job(folder / rules.id / f"{name}.{suffix}", each, look) for name, each in recipes.items()]
    whole_library = not library.folder and len(casts) > 1
    if whole_library or "book" in kinds:
        only = casts[0].file if len(casts) == 1 else None
        jobs.append(Job(folder / f"book.{suffix}", recipe(only, "book"), look_of(checked, paper, book=True)))
    if whole_library:
        sample = Recipe(SAMPLE_GROUP, checked.wild_die, None, "book")
        their_look = look_of(Checked(SAMPLE_GROUP, Report()), paper, book=True)
        jobs.append(Job(folder / f"compare.{suffix}", recipe(casts[0].file, "compare"), look))
        jobs.append(Job(folder / f"sample-group-book.{suffix}", sample, their_look))
    return jobs
