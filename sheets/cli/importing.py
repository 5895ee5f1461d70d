"""`sheets import` and `sheets export`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from sheets.cli import options as o
from sheets.cli.scaffold import write_new
from sheets.cli.terminal import show, tell

if TYPE_CHECKING:
    from sheets.cli.inputs import Inputs


def import_(
    file: Annotated[Path, Argument(help="A stat block, a post or a Foundry actor; or - to paste one.")],
    rules: o.RulesOption = None,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FOLDER", help="Default: the group's characters/, or here.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace character files of the same names.")] = False,
    strict: o.StrictOption = False,
) -> None:
    """Turn stat blocks or Foundry actors into character files."""
    from sheets.cli.inputs import go_on, read_inputs
    from sheets.loading.export import as_yaml
    from sheets.loading.importers import import_characters
    from sheets.loading.source import MOST_BYTES, decode, read_text

    inputs = read_inputs(rules, None, strict=strict)
    report, pasted = inputs.checked.report, str(file) == "-"
    if pasted and sys.stdin.isatty():
        tell("Paste the stat block. Then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).")
    file = Path("pasted") if pasted else file.absolute()
    text = decode(sys.stdin.buffer.read(MOST_BYTES + 1), file, report) if pasted else read_text(file, report)
    drafts = (
        [] if text is None else import_characters(text, file, inputs.d6, report, inputs.checked.library.school_ids())
    )
    go_on(report)
    files: dict[Path, bytes] = {}
    for draft in drafts:
        data = draft.as_data()
        tell(f"{draft.name}: understood {_understood(data)}.")
        for guess in draft.guesses:
            tell(f"  Guessed: {guess}.")
        files[character_file(inputs, draft.name, output, files)] = as_yaml(data).encode()
    write_new(files, "Choose another folder with -o, or add --force to replace it.", force)


def character_file(inputs: Inputs, name: str, folder: Path | None, taken: Any = ()) -> Path:
    from sheets.rules.schema import plain_slug

    group = inputs.checked.library.folder
    folder, stem = folder or (group / "characters" if group else Path()), plain_slug(name)[:60] or "unnamed"
    names = (folder / f"{stem}{f'-{n}' * (n > 1)}.yaml" for n in range(1, len(taken) + 2))
    return next(each for each in names if each not in taken)


def _understood(data: dict[str, Any]) -> str:
    from sheets.rules.catalog import FORCE_SKILLS
    from sheets.rules.text import count, series

    force = data.get("force", {})
    counts = {
        "attribute": len(data["attributes"]),
        "skill": len(data.get("skills", ())),
        "Force skill": len(force.keys() & set(FORCE_SKILLS)),
        "power": len(force.get("powers", ())),
        "weapon": len(data.get("weapons", ())),
        "armor": len(data.get("armor", ())),
        "other item": len(data.get("equipment", ())),
    }
    return str(series(count(number, noun) for noun, number in counts.items() if number))


def export(
    character: o.CharacterArgument,
    rules: o.RulesOption = None,
    output: Annotated[Path | None, Option("--output", "-o", metavar="FILE", help="Default: the terminal.")] = None,
    force: Annotated[bool, Option("--force", help="Replace the file if it is there.")] = False,
) -> None:
    """Write a character as the classic stat block."""
    from sheets.cli.inputs import read_inputs
    from sheets.loading.export import stat_block

    inputs = read_inputs(rules, None, [character])
    block = stat_block(inputs.characters[0].character, inputs.d6)
    if output:
        write_new({output: block.encode()}, "Choose another name, or add --force to replace it.", force)
    else:
        show(block.rstrip())
