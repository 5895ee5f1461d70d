"""`sheets new`."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from pathlib import Path
from random import Random, randrange
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from sheets.cli import options as o
from sheets.cli.importing import character_file
from sheets.cli.scaffold import write_new
from sheets.cli.terminal import complain, tell
from sheets.loading.problems import WrongCall

if TYPE_CHECKING:
    from sheets.rules.character import Character
    from sheets.validation.making import Maker


class Level(StrEnum):
    STARTING = "starting"
    TRAINED = "trained"
    VETERAN = "veteran"
    MASTER = "master"


def new(
    name: Annotated[str | None, Option(help="With a name or --random, nothing is asked.")] = None,
    archetype: Annotated[str | None, Option(help="jedi, darksider, swordsman or brute. Default: none.")] = None,
    species: Annotated[str | None, Option(help="Default: Human.")] = None,
    scores: Annotated[
        list[str] | None, Option("--set", metavar="NAME=DICE", help="An attribute or a skill. Repeat it.")
    ] = None,
    powers: Annotated[list[str] | None, Option("--power", help="A Force power. Repeat it.")] = None,
    weapon: Annotated[str | None, Option(help="From `sheets list weapons`.")] = None,
    school: Annotated[str | None, Option(help="From `sheets list schools`.")] = None,
    at_random: Annotated[bool, Option("--random", help="Leave all that is not given to chance.")] = False,
    level: Annotated[Level | None, Option(case_sensitive=False, help="For --random. Default: trained.")] = None,
    seed: o.SeedOption = None,
    rules: o.RulesOption = None,
    output: Annotated[Path | None, Option("--output", "-o", metavar="FILE", help="Default: named after them.")] = None,
    force: Annotated[bool, Option("--force", help="Replace the file if it is there.")] = False,
) -> None:
    """Make a legal character: by questions, by options, or at random."""
    from sheets.cli.inputs import read_inputs
    from sheets.loading.export import as_yaml
    from sheets.rules.schema import slug, suggest
    from sheets.validation.making import Illegal, Maker, random_name

    if (level or seed is not None) and not at_random:
        raise WrongCall("--level and --seed are for a random character", "Add --random.")
    inputs = read_inputs(rules, None)
    checked, seed = inputs.checked, randrange(10_000) if seed is None else seed
    archetypes, maker, random = checked.archetypes(), Maker(inputs.d6, checked.schools(inputs.d6)), Random(seed)
    if archetype and slug(archetype) not in archetypes:
        raise WrongCall(f"there is no archetype `{archetype}`", suggest(archetype, archetypes))
    model = (
        archetypes[slug(archetype)] if archetype else random.choice(list(archetypes.values())) if at_random else None
    )
    asking = not (name or at_random)
    if asking:
        model, species = _first_questions(maker, archetypes, model, species)
    try:
        maker.call(name or maker.name or random_name(random))
        by_chance = [each.name for each in inputs.d6.species.values()] if at_random else []
        maker.begin(species or random.choice(by_chance or ["Human"]), model)
        for step, choices in (
            (maker.set, scores),
            (maker.learn, powers),
            (maker.arm, [weapon]),
            (maker.enroll, [school]),
        ):
            for choice in filter(None, choices or ()):
                step(choice)
    except Illegal as refusal:
        raise WrongCall(*refusal.args) from None
    if asking:
        _more_questions(maker)
    elif at_random and model:
        maker.train(model, random, level or Level.TRAINED)
        maker.school = maker.school or random.choice(maker.fitting_schools() or [""])
        tell(f"{maker.name}, a {level or Level.TRAINED} {maker.species} {maker.type}, from seed {seed}.")
    if maker.starting:
        tell(_left(maker))
    file = output or character_file(inputs, maker.name, None)
    while asking and not force and file.exists():  # answers are too dear to lose to a clash of names
        file = Path(typer.prompt(f"{file} is already there. Save as", err=True))
    write_new({file: as_yaml(maker.as_data()).encode()}, "Choose another name with -o, or add --force.", force)


def _left(maker: Maker) -> str:
    from sheets.rules.creation import pips_as_dice

    attributes, skills = map(pips_as_dice, maker.left[:2])
    return f"Left to spend: {attributes} on attributes, and {skills} on skills."


def _ask(question: str, take: Callable[[str], None], default: str = "") -> str:
    """Until the answer is legal. An empty one is not taken."""
    from sheets.validation.making import Illegal

    while answer := typer.prompt(question, default=default, show_default=bool(default), err=True).strip():
        try:
            take(answer)
            break
        except Illegal as refusal:
            complain(*refusal.args)
    return str(answer)


def _first_questions(
    maker: Maker, archetypes: dict[str, Character], model: Character | None, species: str | None
) -> tuple[Character | None, str]:
    from sheets.rules.schema import slug, suggest
    from sheets.validation.making import Illegal

    def known(typed: str) -> None:
        if slug(typed) not in (*archetypes, "none"):
            raise Illegal(f"there is no archetype `{typed}`", suggest(typed, [*archetypes, "none"]))

    while not _ask("Name", maker.call):
        tell("A character needs a name.")
    model = model or archetypes.get(slug(_ask(f"Archetype ({', '.join(archetypes)} or none)", known, "none")))
    return model, species or _ask(
        f"Species ({', '.join(s.name for s in maker.rules.species.values())})", maker.begin, "Human"
    )


def _more_questions(maker: Maker) -> None:
    from sheets.rules.catalog import ATTRIBUTES, FORCE_SKILLS

    tell("\nAn attribute may be changed now, or again below. Enter keeps what is shown.")
    for name in ATTRIBUTES:
        tell(_left(maker))
        least, most = maker.limits(name)
        _ask(
            f"{name.capitalize()} ({least} to {most})",
            partial(_set, maker, name),
            str(maker.scores[name, ""]),
        )
    tell("\nNow give totals, one to a line, such as: lightsaber 5D, or: sense 1D. An empty line goes on.")
    while _ask(f"{_left(maker)}\nSkill", maker.set):
        pass
    while any((each, "") in maker.scores for each in FORCE_SKILLS) and _ask(
        "Force power (empty to go on)", maker.learn
    ):
        pass
    _ask("Weapon", maker.arm, next(iter(maker.weapons), ""))
    if fitting := maker.fitting_schools():
        _ask(f"School ({', '.join(fitting)}; empty for none)", maker.enroll, maker.school)


def _set(maker: Maker, name: str, code: str) -> None:
    maker.set(f"{name} {code}")
