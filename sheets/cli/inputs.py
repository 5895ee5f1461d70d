"""What a command was asked to work on, checked before anything is made."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sheets.cli.terminal import tell_problems
from sheets.loading.characters import LoadedCharacter
from sheets.loading.group import find_group
from sheets.loading.problems import Report, WrongCall
from sheets.rules.d6 import D6Rules
from sheets.rules.duelist import Duelist
from sheets.rules.ruleset import RuleSet
from sheets.rules.schema import slug, suggest
from sheets.validation.checked import Checked


class Inputs(NamedTuple):
    checked: Checked
    rules: RuleSet
    characters: list[LoadedCharacter]

    @property
    def d6(self) -> D6Rules:
        if not isinstance(self.rules, D6Rules):
            raise WrongCall(f"`{self.rules.id}` is not a D6 game", "Choose other rules with --rules.")
        return self.rules

    def unit(self, typed: str) -> str:
        if not (units := self.rules.entries("units")):
            raise WrongCall(f"`{self.rules.id}` has no units", "Add --rules skirmish.")
        if slug(typed) not in units:
            raise WrongCall(f"there is no unit `{typed}`", suggest(typed, units))
        return slug(typed)

    @property
    def duelists(self) -> list[Duelist]:
        return [Duelist.ready(each.character, self.d6) for each in self.characters]


def read_inputs(
    rules: str | None,
    wild_die: str | None,
    characters: Sequence[str] = (),
    strict: bool = False,
    or_unit: bool = False,
    or_everyone: bool = False,
) -> Inputs:
    checked = Checked(find_group(Path.cwd()), Report(strict), wild_die)
    ruleset = checked.rules(checked.rules_file(rules))
    if or_unit and ruleset and ruleset.has("units"):
        characters = ()
    if characters and ruleset and not isinstance(ruleset, D6Rules):
        raise WrongCall(
            f"`{ruleset.id}` is not a D6 game, and has no duelists", "Name nobody, or choose other --rules."
        )
    if or_everyone and not characters:
        characters = list(checked.library.own("characters") or checked.library.bundled("characters"))
    loaded = [checked.character(checked.library.find("characters", each), ruleset) for each in characters]
    _ = checked.livery
    go_on(checked.report)
    assert ruleset
    if wild_die and not isinstance(ruleset, D6Rules):
        raise WrongCall(f"`{ruleset.id}` is not a D6 game, and has no Wild Die", "Leave out --wild-die.")
    return Inputs(checked, ruleset, [each for each in loaded if each])


def read_for_system(system: str, rules: str | None) -> Inputs:
    """The rules asked for, else the group's first of this system, else the bundled ones."""
    checked = Checked(find_group(Path.cwd()), Report())
    files = (each for each in checked.library.group_rules() if getattr(checked.rules(each), "system", "") == system)
    return read_inputs(rules or str(next(files, system)), None)


def go_on(report: Report) -> None:
    """Stop on errors; otherwise tell the warnings."""
    report.stop_if_failed()
    tell_problems(each for each in report.problems if each.severity == "warning")


@contextmanager
def remember_duels(inputs: Inputs) -> Iterator[None]:
    """A group's commands share the standard duels with its builds."""
    from sheets.printing.build.cache import Cache
    from sheets.rules.memory import remember_in

    library = inputs.checked.library
    remember_in(Cache(library.output) if library.folder else None)
    try:
        yield
    finally:
        remember_in(None)
