"""Finds rule sets and characters by id or by file: the group's first, then the bundled ones."""

import os
from functools import cache
from pathlib import Path

from sheets.files.bundled import DATA, is_bundled
from sheets.files.group import GROUP_FILE, Group
from sheets.files.models import build
from sheets.files.nodes import Node
from sheets.files.pictures import refuse_outside
from sheets.files.yaml_reader import read_yaml
from sheets.games import GAME_IDS
from sheets.problems import Place, Report, UsageError
from sheets.rules.schema import file_stem, plain_slug, suggest

SUFFIXES = (".yaml", ".yml")
# A character in one of these is a stat block, a Foundry actor or a row of a table.
IMPORTED = (".txt", ".md", ".json", ".db", ".csv", ".tsv", ".xlsx", ".ods")
_LONGEST_FILE_NAME = 200
_NOUNS = {"rules": "rule set", "characters": "character"}


def names_a_file(value: str) -> bool:
    return value.lower().endswith((*SUFFIXES, *IMPORTED)) or "/" in value or "\\" in value


def strip_txt_suffix(file: Path) -> Path:
    """Drop the .txt that Notepad and TextEdit add to a name such as ana.yaml."""
    return file.with_suffix("") if file.name.lower().endswith((".yaml.txt", ".yml.txt", ".md.txt")) else file


def is_imported(file: Path) -> bool:
    return strip_txt_suffix(file).suffix.lower() not in SUFFIXES


def id_of(file: Path) -> str:
    return plain_slug(strip_txt_suffix(file).stem) or "unnamed"


def files_in(folder: Path) -> list[Path]:
    """List a folder's files, without hidden ones and an editor's backups."""
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted(file for file in found if not file.name.startswith((".", "~")))


def nested_files(folder: Path) -> list[Path]:
    """List the files in a folder's subfolders. A link to a folder is not followed."""
    folders = (each for each in files_in(folder) if each.is_dir() and not each.is_symlink())
    return [file for each in folders for file in (*(f for f in files_in(each) if not f.is_dir()), *nested_files(each))]


def yaml_files(folder: Path) -> list[Path]:
    return [file for file in files_in(folder) if strip_txt_suffix(file).suffix.lower() in SUFFIXES]


@cache
def _read_bundled(file: Path) -> Node | None:
    """Read a bundled file once for all groups. One with a problem is read again, so that the problem is told."""
    report = Report()
    node = read_yaml(file, report)
    return None if report.problems else node


class Library:
    def __init__(self, here: Path, folder: Path | None, report: Report) -> None:
        """Relative names start from `here`. `folder` is the group's, if there is one."""
        self.here, self.folder, self.report = here, folder, report
        self._nodes: dict[Path, Node | None] = {}
        self._read_group()

    def _read_group(self) -> None:
        self.group_node = (self.read(self.folder / GROUP_FILE) if self.folder else None) or Node(None)
        self.group = build(Group, self.group_node, self.report) or Group()
        self.report.silenced = set(self.group.silence)

    @property
    def output(self) -> Path:
        return (self.folder or self.here) / "output"

    def read(self, file: Path) -> Node | None:
        if is_bundled(file) and (node := _read_bundled(file)):
            return node
        if file not in self._nodes:
            # A stranger's folder may link to a private file, which an error would quote and a book would carry.
            in_group = self.folder and ".." not in file.parts and file.is_relative_to(self.folder)
            allowed = not (self.folder and in_group) or self.may_read(file, file.name, Place(file), self.folder)
            self._nodes[file] = read_yaml(file, self.report) if allowed else None
        return self._nodes[file]

    def pretend(self, file: Path, node: Node | None) -> None:
        """Take this as what the file holds, to try an edit before it is saved."""
        self._nodes[file] = node
        if self.folder and file == self.folder / GROUP_FILE:
            self._read_group()

    def may_read(self, file: Path, name: str, asked: Place, home: Path) -> bool:
        """Say whether it is bundled, or inside `home` once links are followed. If not, that is reported."""
        allowed = is_bundled(file) or Path(os.path.realpath(file)).is_relative_to(home.resolve())
        if not allowed:
            refuse_outside(name, asked, home, self.report)
        return allowed

    def home_of(self, file: Path) -> Path:
        """Return the folder that a file may take pictures from: the group's, or for a lone file its own."""
        inside = self.folder and file.resolve().is_relative_to(self.folder.resolve())
        return self.folder if self.folder and inside else file.parent

    def bundled(self, kind: str) -> dict[str, Path]:
        files = {id_of(file): file for file in yaml_files(DATA / kind)}
        return {name: files[name] for name in GAME_IDS} if kind == "rules" else files

    @property
    def default_rules(self) -> Path:
        return self.bundled("rules")[GAME_IDS[0]]

    def own(self, kind: str) -> dict[str, Path]:
        """Return the group's files of one kind, by id."""
        found: dict[str, Path] = {}
        for file in yaml_files(self.folder / kind) if self.folder else ():
            if twin := found.get(id_of(file)):
                message = f"this file and {twin.name} would both be `{id_of(file)}`"
                self.report.error("duplicate-id", Place(file), message, "Rename one of them.")
            found.setdefault(id_of(file), file)
        # In a subfolder, one whose id is taken goes by the folder's name too.
        for file in nested_files(self.folder / kind) if self.folder and kind == "characters" else ():
            if not is_imported(file):
                names = (
                    id_of(file),
                    plain_slug(f"{file.parent.name} {id_of(file)}"),
                    plain_slug(str(file.relative_to(self.folder or ""))),
                )
                found[next((each for each in names if each not in found), names[-1])] = file
        return found

    def files(self, kind: str) -> dict[str, Path]:
        return self.bundled(kind) | self.own(kind)

    def character_id(self, file: Path) -> str:
        nested = (
            self.folder and file.parent.is_relative_to(self.folder / "characters") and file.parent.name != "characters"
        )
        own = self.own("characters") if nested else {}
        return file_stem(next((name for name, each in own.items() if each == file), id_of(file)))

    def school_ids(self) -> list[str]:
        """Under rules that have no schools, a character may name any that some rules here have."""
        house_rules = filter(None, map(self.read, self.own("rules").values()))
        return [*self.files("schools"), *(name for node in house_rules for name in node.at("schools").entries)]

    def find(self, kind: str, value: str, beside: Path | None = None) -> Path:
        beside = beside or self.here
        if names_a_file(value):
            return beside / value
        files = self.files(kind)
        if plain_slug(value) not in files and len(value) < _LONGEST_FILE_NAME and (beside / value).is_file():
            return beside / value
        if plain_slug(value) not in files:
            near = next((each.name for each in yaml_files(beside) if id_of(each) == plain_slug(value)), "")
            hint = f"To use the file, give its whole name: {near}" if near else suggest(value, files)
            raise UsageError(f"there is no {_NOUNS[kind]} `{value}`", hint)
        return files[plain_slug(value)]

    def group_rules(self) -> list[Path]:
        """Return the rule sets that sheets.yaml asks for; the first is the default."""
        found = []
        for index, value in enumerate(self.group.rules or GAME_IDS[:1]):
            place, folder = self.group_node.at("rules", index).start, self.folder or self.here
            try:
                file = self.find("rules", value, folder)
            except UsageError as wrong:
                self.report.error("unknown-reference", place, wrong.message, wrong.hint)
            else:
                found += [file] if self.may_read(file, value, place, folder) else []
        return list(dict.fromkeys(found))

    def rules_to_print(self, only: str | None) -> list[Path]:
        """Return the one named, else the group's; with no group, all that are bundled."""
        if only:
            return [self.find("rules", only)]
        return self.group_rules() if self.folder else list(self.bundled("rules").values())

    def cast(self) -> dict[str, Path]:
        return self.own("characters") if self.folder else self.bundled("characters")

    def chapter_files(self) -> list[Path]:
        found = files_in(self.folder / "chapters") if self.folder else []
        return [file for file in found if strip_txt_suffix(file).suffix.lower() == ".md"]
