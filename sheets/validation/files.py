"""`sheets check`: which files there are, and what kind each is."""

from collections.abc import Callable
from pathlib import Path

from sheets.loading.bundled import DATA
from sheets.loading.group import GROUP_FILE, find_group
from sheets.loading.library import id_of, is_imported, yaml_files
from sheets.loading.nodes import Node
from sheets.loading.problems import Place, Report
from sheets.loading.rulesets import load_rules
from sheets.rules.d6 import D6Rules
from sheets.validation.checked import Checked
from sheets.validation.play import check_play
from sheets.validation.reach import check_reach
from sheets.validation.strays import check_strays

GroupCheck = Callable[[Checked], None]  # what only the printing layer can judge: a chapter's tags
KINDS = ("rules", "schools", "characters")


def check_paths(paths: list[Path], rules: str | None, report: Report, for_groups: GroupCheck) -> int:
    """Check files and folders, each within its own group. Returns how many files were read."""
    here = find_group(Path.cwd())
    groups: dict[Path | None, Checked] = {}
    files = dict.fromkeys(file for path in paths or [here or DATA] for file in _files_at(path.absolute(), report))
    for file in files:
        folder = find_group(file.parent) or here
        if folder not in groups:
            groups[folder] = Checked(folder, report)
        report.silenced = set(groups[folder].library.group.silence)
        _check_file(groups[folder], file, rules, for_groups)
    return len(files)


def _files_at(path: Path, report: Report) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [file for kind in KINDS for file in yaml_files(path / kind)]
    found += [path / GROUP_FILE] if (path / GROUP_FILE).is_file() else yaml_files(path)
    if not found:
        report.error("unreadable", Place(path), "this folder holds no .yaml file", "Name a file, or a group's folder.")
    return found


def _check_file(checked: Checked, file: Path, rules: str | None, for_groups: GroupCheck) -> None:
    library = checked.library
    if file.name == GROUP_FILE and file.is_file():
        for kind in KINDS:
            library.own(kind)
        for each in library.group_rules():
            checked.rules(each)
        _ = checked.livery
        check_strays(checked)
        for_groups(checked)
        return
    node = Node(None, Place(file)) if is_imported(file) else library.read(file)
    if node is None:
        return
    if file.parent.name == "schools" or "techniques" in node.entries:
        _check_school(checked, file, rules)
    elif file.parent.name == "rules" or node.entries.keys() & {"extends", "system", "switches", "maneuvers"}:
        if loaded := checked.loaded_rules(file):
            check_play(loaded, checked.report)
    else:
        for each in [checked.rules_file(rules)] if rules else library.group_rules():
            played = checked.rules(each)
            character = checked.character(file, played)
            if character and isinstance(played, D6Rules):
                check_reach(character.character, node, played, checked.report)


def _check_school(checked: Checked, file: Path, rules: str | None) -> None:
    """A school is read as part of the rules that it will be played under."""
    library = checked.library
    candidates = [checked.rules_file(rules)] if rules else library.group_rules()
    with_schools = (each for each in candidates if (found := checked.rules(each)) and found.has("schools"))
    rules_file = next(with_schools, library.bundled("rules")["schools"])
    if file in library.files("schools").values():
        checked.rules(rules_file)
    else:
        if loaded := load_rules(library, rules_file, loose_schools={id_of(file): file}):
            from sheets.validation.schools import check_bonuses

            check_bonuses(loaded, checked.report)
