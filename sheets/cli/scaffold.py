"""The commands that give a group files to edit."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sheets.cli.options import ForceOption
from sheets.cli.terminal import show, show_json, tell
from sheets.loading.bundled import SAMPLE_GROUP, STARTER, TEMPLATES
from sheets.loading.problems import WrongCall


def init(
    folder: Annotated[Path, Argument(help="The folder to make.")],
    sample: Annotated[bool, Option("--sample", help="Copy the full sample group instead.")] = False,
) -> None:
    """Make a group's folder that builds as it stands, with a short sample of each kind of file."""
    from sheets.loading.schemas import FOLDER

    source = SAMPLE_GROUP if sample else STARTER
    files = {
        folder / each.relative_to(source): each.read_bytes() for each in sorted(source.rglob("*")) if each.is_file()
    }
    if folder.is_file():
        raise WrongCall(f"{folder} is a file", "Name a new folder.")
    write_new(files | _schemas(folder / FOLDER), "Name a new folder; nothing was written.")
    tell(f"Next: cd {folder}, and run sheets build")


def template(
    name: Annotated[str | None, Argument(help="Such as cover.html. With none, they are listed.")] = None,
    force: ForceOption = False,
) -> None:
    """Copy a bundled template into the group's templates/, where it replaces ours."""
    from difflib import get_close_matches

    from sheets.loading.group import find_group
    from sheets.loading.templates import FOLDER, SUFFIXES

    files = (each for each in TEMPLATES.rglob("*") if each.suffix in SUFFIXES)
    names = sorted(each.relative_to(TEMPLATES).as_posix() for each in files)
    if name is None:
        return show("\n".join(names))
    if name not in names:
        close = get_close_matches(name, names, 1, 0.5)
        raise WrongCall(
            f"there is no template `{name}`", f"Did you mean `{close[0]}`?" if close else "Run: sheets template"
        )
    group = find_group(Path.cwd())
    if group is None:
        raise WrongCall("this is no group's folder", "Go to yours, or make one with sheets init.")
    copy = {group / FOLDER / name: (TEMPLATES / name).read_bytes()}
    return write_new(copy, "Add --force to go back to the bundled one.", force)


def schema(
    kind: Annotated[str | None, Argument(help="character, group, school, or rules-SYSTEM. Default: all.")] = None,
    output: Annotated[Path | None, Option("--output", "-o", metavar="FOLDER", help="Write a file for each.")] = None,
    force: ForceOption = False,
) -> None:
    """JSON Schemas, so that an editor completes and checks your files offline."""
    from sheets.loading.schemas import KINDS, MARK, schema_of
    from sheets.rules.schema import suggest

    if kind and kind not in KINDS:
        raise WrongCall(f"there is no schema `{kind}`", suggest(kind, KINDS))
    if output is None:
        return show_json(schema_of(kind) if kind else {each: schema_of(each) for each in KINDS})
    files = {file: data for file, data in _schemas(output).items() if kind in (None, file.stem)}
    ours = all(MARK.encode() in file.read_bytes() for file in files if file.is_file())
    return write_new(files, "Choose another folder, or add --force.", force or ours)


def _schemas(folder: Path) -> dict[Path, bytes]:
    from sheets.loading.schemas import KINDS, schema_of

    return {folder / f"{kind}.json": json.dumps(schema_of(kind), indent=1).encode() for kind in KINDS}


def write_new(files: dict[Path, bytes], hint: str, force: bool = False) -> None:
    from sheets.loading.problems import Place
    from sheets.printing.output import write

    for file in files:
        if not force and (file.exists() or file.is_symlink()):
            raise WrongCall(f"{file} is already there", hint)
    for file, data in files.items():
        write(file, data)
        if not file.parent.name.startswith("."):
            show(Place(file.absolute()).shown_file)
