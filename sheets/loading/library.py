"""Finds rule sets and characters by id or by file: the group's first, then the bundled ones."""

from pathlib import Path

from sheets.loading.bundled import DATA
from sheets.loading.group import GROUP_FILE, Group
from sheets.loading.models import build
from sheets.loading.nodes import Node
from sheets.loading.problems import Place, Report, WrongCall
from sheets.loading.yaml_reader import read_yaml
from sheets.rules.schema import plain_slug, suggest
from sheets.systems import SYSTEMS

SUFFIXES = (".yaml", ".yml")
IMPORTED = (".txt", ".md", ".json")  # a character in one of these is a stat block or a Foundry actor
_NOUNS = {"rules": "rule set", "characters": "character"}


def names_a_file(value: str) -> bool:
    return value.lower().endswith((*SUFFIXES, *IMPORTED)) or "/" in value or "\\" in value


def id_of(file: Path) -> str:
    return plain_slug(file.stem) or "unnamed"


def yaml_files(folder: Path) -> list[Path]:
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted(file for file in found if file.suffix.lower() in SUFFIXES and not file.name.startswith((".", "~")))


class Library:
    def __init__(self, folder: Path | None, report: Report) -> None:
        self.folder, self.report = folder, report
        self._nodes: dict[Path, Node | None] = {}
        self.group_node = (self.read(folder / GROUP_FILE) if folder else None) or Node(None)
        self.group = build(Group, self.group_node, report) or Group()
        report.silenced = set(self.group.silence)

    def read(self, file: Path) -> Node | None:
        if file not in self._nodes:
            self._nodes[file] = read_yaml(file, self.report)
        return self._nodes[file]

    def home_of(self, file: Path) -> Path:
        """The folder that a file may take pictures from: the group's, or for a lone file its own."""
        inside = self.folder and file.resolve().is_relative_to(self.folder.resolve())
        return self.folder if self.folder and inside else file.parent

    def bundled(self, kind: str) -> dict[str, Path]:
        files = {id_of(file): file for file in yaml_files(DATA / kind)}
        return {name: files[name] for name in SYSTEMS} if kind == "rules" else files

    def own(self, kind: str) -> dict[str, Path]:
        """The group's files of one kind, by id."""
        found: dict[str, Path] = {}
        for file in yaml_files(self.folder / kind) if self.folder else ():
            if twin := found.get(id_of(file)):
                message = f"this file and {twin.name} would both be `{id_of(file)}`"
                self.report.error("duplicate-id", Place(file), message, "Rename one of them.")
            found.setdefault(id_of(file), file)
        return found

    def files(self, kind: str) -> dict[str, Path]:
        return self.bundled(kind) | self.own(kind)

    def school_ids(self) -> list[str]:
        """Under rules that have no schools, a character may name any that some rules here have."""
        house_rules = filter(None, map(self.read, self.own("rules").values()))
        return [*self.files("schools"), *(name for node in house_rules for name in node.at("schools").entries)]

    def find(self, kind: str, value: str, beside: Path = Path()) -> Path:
        if names_a_file(value):
            return (beside / value).absolute()
        files = self.files(kind)
        if plain_slug(value) not in files:
            raise WrongCall(f"there is no {_NOUNS[kind]} `{value}`", suggest(value, files))
        return files[plain_slug(value)]

    def group_rules(self) -> list[Path]:
        """The rule sets that sheets.yaml asks for; the first is the default."""
        found = []
        for index, value in enumerate(self.group.rules or ("core",)):
            try:
                found.append(self.find("rules", value, self.folder or Path()))
            except WrongCall as wrong:
                place = self.group_node.at("rules", index).start
                self.report.error("unknown-reference", place, wrong.message, wrong.hint)
        return list(dict.fromkeys(found))
