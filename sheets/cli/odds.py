"""`sheets odds roll`, `damage` and `maneuver`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sheets.cli.options import CharacterArgument, JsonOption, RulesOption, WildDieOption
from sheets.cli.terminal import show, show_json, show_odds, show_table
from sheets.engine.dice import DiceError, parse_dice
from sheets.loading.problems import WrongCall

if TYPE_CHECKING:
    from sheets.engine.pool import Pool
    from sheets.rules.d6 import D6Rules
    from sheets.rules.fighter import Fighter, Spend, Use

Code = Annotated[str, Argument(metavar="DICE", help="A die code, such as 5D+2.")]
ForcePoint = Annotated[bool, Option("--force-point", help="Spend a Force Point.")]
CharacterPoints = Annotated[int, Option("--character-points", min=0, max=10, help="Spend this many on the roll.")]


def roll(
    code: Code,
    difficulty: Annotated[str | None, Option(metavar="NUMBER|NAME", help="Such as 20, or difficult.")] = None,
    against: Annotated[str | None, Option(metavar="DICE", help="The roll to meet.")] = None,
    force_point: ForcePoint = False,
    character_points: CharacterPoints = 0,
    rules: RulesOption = None,
    wild_die: WildDieOption = None,
    as_json: JsonOption = False,
) -> None:
    """The chance to meet a difficulty, another roll, or the two added together."""
    from sheets.cli.inputs import read_inputs
    from sheets.engine.chance import NOBODY
    from sheets.engine.odds import success
    from sheets.rules.fighter import Use

    d6 = read_inputs(rules, wild_die).d6
    mine = _pool(d6, code, _spend(d6, force_point, character_points, Use.DEFENSE))
    if difficulty is None and against is None:
        if as_json:
            raise WrongCall("there is nothing to roll against", "Add --difficulty 20, or --against 3D.")
        show(f"{_named(mine)} against each difficulty ({d6.switches.wild_die.label})", bold=True)
        numbers = {band.name: d6.difficulty(key) for key, band in d6.difficulties.items()}
        return show_odds({f"{name} {number}": success(mine, number) for name, number in numbers.items()})
    theirs, number = _pool(d6, against) if against else NOBODY, _difficulty(d6, difficulty or "0")
    chance = success(mine, number, theirs)
    if as_json:
        return show_json({"method": "exact", "success": chance})
    target = " + ".join([str(theirs.code)] * bool(against) + [str(number)] * bool(difficulty))
    show(f"{_named(mine)} against {target} ({d6.switches.wild_die.label})", bold=True)
    return show_odds({"Success": chance})


def damage(
    code: Code,
    against: Annotated[str, Option(metavar="DICE", help="The Strength that resists it, with armor.")],
    rules: RulesOption = None,
    wild_die: WildDieOption = None,
    as_json: JsonOption = False,
) -> None:
    """The chance of each wound."""
    from sheets.cli.inputs import read_inputs

    d6 = read_inputs(rules, wild_die).d6
    dealt, resisted = _pool(d6, code), _pool(d6, against)
    found = d6.wound_chart.odds(dealt, resisted)
    if as_json:
        return show_json({"method": "exact", "outcomes": found})
    show(f"{dealt.code} damage against {resisted.code} ({d6.switches.wild_die.label})", bold=True)
    return show_odds({wound.label: chance for wound, chance in found.items()})


def maneuver(
    name: Annotated[str, Argument(metavar="MANEUVER", help="An id from `sheets list maneuvers`.")],
    a: CharacterArgument,
    b: CharacterArgument,
    variant: Annotated[str | None, Option(help="For a maneuver with several forms. Default: its first.")] = None,
    advantage: Annotated[int, Option(min=-999, max=999, help="advantage: what A holds; below 0, what B holds.")] = 0,
    ally: Annotated[str | None, Option(metavar="CHARACTER", help="advantage: joins A in one combined attack.")] = None,
    initiative_margin: Annotated[int, Option(min=0, max=99, help="cinematic: by how much A won initiative.")] = 0,
    style: Annotated[str | None, Option(metavar="ID|DICE", help="cinematic: A's style bonus.")] = None,
    at_range: Annotated[str | None, Option("--range", help="schools: touching, close, stand-off or far.")] = None,
    wounds: Annotated[int, Option(min=0, help="Wounds that A has.")] = 0,
    their_wounds: Annotated[int, Option(min=0, help="Wounds that B has.")] = 0,
    force_point: ForcePoint = False,
    character_points: CharacterPoints = 0,
    rules: RulesOption = None,
    wild_die: WildDieOption = None,
    as_json: JsonOption = False,
) -> None:
    """The chance that A's maneuver works against B, and each way that it can end."""
    from sheets.cli.inputs import read_inputs
    from sheets.engine.odds import percent
    from sheets.rules.fighter import Fighter
    from sheets.rules.system import Setting, Unplayable
    from sheets.systems import system

    inputs = read_inputs(rules, wild_die, [a, b, *filter(None, [ally])])
    d6, game = inputs.d6, system(inputs.rules.system)
    chosen = d6.maneuvers[_choice(d6.id_for(name), f"maneuver under `{d6.id}`", list(d6.maneuvers))]
    variant = variant and _choice(variant, f"variant of {chosen.name}", list(game.variants(chosen)))
    helper = Fighter.fresh(inputs.duelists[2]) if ally else None
    setting = Setting(variant, advantage, helper, initiative_margin, style, at_range)
    for option, value in setting._asdict().items():
        if value != Setting._field_defaults[option] and option not in game.settings:
            raise WrongCall(f"--{option.replace('_', '-')} means nothing under `{d6.id}`", "Choose other --rules.")
    me, foe = (
        _wounded(Fighter.fresh(each), n) for each, n in zip(inputs.duelists, (wounds, their_wounds), strict=False)
    )
    specialized = bool(me.duelist.specialization(me.weapon.skill))
    me = me._replace(spend=_spend(d6, force_point, character_points, game.main_roll(chosen), specialized))
    assert game.maneuver_odds
    try:
        found = game.maneuver_odds(chosen, me, foe, setting)
    except Unplayable as why:
        raise WrongCall(str(why)) from None
    if as_json:
        return show_json({"method": "exact", "success": found.success, "outcomes": found.outcomes})
    show(f"{chosen.name}: {me} against {foe} ({d6.name}; {d6.switches.wild_die.label})", bold=True)
    show_table((pool.who, pool.what, _named(pool), pool.working) for pool in found.rolls)
    show(f"\nSuccess: {percent(found.success)}%" + (f", against {found.against}" if found.against else ""), bold=True)
    show_odds({outcome_label(outcome): chance for outcome, chance in found.outcomes.items()})
    return show(f"\nGM's call, outside these odds: {chosen.gm_call}") if chosen.gm_call else None


def outcome_label(outcome: str) -> str:
    return "Hit, but unhurt" if outcome == "none" else outcome.replace("-", " ").capitalize()


def _choice(typed: str, noun: str, known: list[str]) -> str:
    from sheets.rules.schema import slug, suggest

    if slug(typed) not in known:
        raise WrongCall(f"`{typed}` is no {noun}", suggest(typed, known) if known else "It has none.")
    return slug(typed)


def _difficulty(rules: D6Rules, typed: str) -> int:
    if typed.isdecimal() and len(typed) < 5:
        return int(typed)
    return rules.difficulty(_choice(typed, "difficulty", list(rules.difficulties)))


def _wounded(fighter: Fighter, wounds: int) -> Fighter:
    if wounds >= (out := fighter.rules.wound_chart.wounds_to_incapacitate):
        raise WrongCall(f"{wounds} wounds would put {fighter} out of the duel", f"Give fewer than {out}.")
    return fighter._replace(wounds=wounds)


def _spend(rules: D6Rules, force_point: bool, points: int, use: Use, specialized: bool = False) -> Spend:
    from sheets.rules.fighter import Spend, most_points

    if force_point and points:
        raise WrongCall("Character Points cannot be spent in a Force Point's round", "Choose one of the two.")
    if points > (most := most_points(rules, use, specialized)):
        raise WrongCall(f"this roll takes at most {most} Character Points")
    return Spend(force_point, points, use)


def _pool(rules: D6Rules, code: str, spend: Spend | None = None) -> Pool:
    from sheets.engine.pool import Kind, Part

    try:
        part = Part("", parse_dice(code), Kind.OWN)
    except DiceError as error:
        raise WrongCall(str(error), error.hint) from None
    times = rules.points.force_point_times if spend and spend.force_point else 1
    return rules.pool(part, times=times, bought=spend.character_points if spend else 0)


def _named(pool: Pool) -> str:
    return f"{pool.code} and {pool.bought} bought" if pool.bought else str(pool.code)
