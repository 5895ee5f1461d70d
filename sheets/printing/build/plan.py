"""Which documents a build makes, and where each goes: a folder for each rule set, and the book beside them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sheets.loading.bundled import SAMPLE_GROUP
from sheets.loading.problems import Report
from sheets.printing.build.recipe import Recipe
from sheets.printing.look import Look, look_of
from sheets.validation.checked import Checked
from sheets.validation.wanted import Cast


class Job(NamedTuple):
    file: Path
    recipe: Recipe
    look: Look
    sources: str


def plan_build(
    checked: Checked, casts: Sequence[Cast], folder: Path, form: str, paper: str | None, themes: tuple[str, ...] | None
) -> list[Job]:
    def add(name: str, recipe: Recipe, group: Checked = checked) -> None:
        look = look_of(group, paper, themes, book=recipe.kind == "book")
        jobs.append(Job(folder / f"{name}.{form}", recipe, look, recipe.sources(group)))

    library, jobs = checked.library, list[Job]()
    kinds = library.group.print if library.folder else (*library.group.print, "screen")
    recipe: Callable[..., Recipe] = partial(Recipe, library.folder, checked.wild_die)
    for file, rules, characters in casts:
        recipes = {kind: recipe(file, kind) for kind in kinds if kind not in ("sheets", "book")}
        if "tables" in kinds and rules.has("schools"):
            recipes["balance"] = recipe(file, "balance")
        if "sheets" in kinds:
            subjects = characters | {unit: unit for unit in rules.entries("units")}
            recipes |= {f"sheets/{name}": recipe(file, "sheet", subject) for name, subject in subjects.items()}
        for name, each in recipes.items():
            add(f"{rules.id}/{name}", each)
    whole_library = not library.folder and len(casts) > 1
    if whole_library or "book" in kinds:
        add("book", recipe(casts[0].file if len(casts) == 1 else None, "book"))
    if whole_library:
        add("compare", recipe(casts[0].file, "compare"))
        sample = Checked(SAMPLE_GROUP, Report(), checked.wild_die)
        add("sample-group-book", Recipe(SAMPLE_GROUP, checked.wild_die, None, "book"), sample)
    return jobs
