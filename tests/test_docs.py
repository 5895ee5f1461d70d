"""The manual's examples run, and its lists are whole."""

import os
import re
from pathlib import Path

import pdfplumber
import pytest
import typer
from helpers import ROOT, rules, run, write

from sheets.cli.app import make_app
from sheets.rules.codes import ADVICE, FAULTS
from sheets.systems import SYSTEMS

DOCS = ROOT / "docs"


def follow(page):
    """Save each block that names its file, and run each command, as a reader would."""
    ran = 0
    for language, body in re.findall(r"```(\w+)\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL):
        if named := re.match(r"(?:# |<!-- )([\w/.-]+\.(?:yaml|md|txt))(?: -->)?\n", body):
            write(named[1], body[named.end() :])
        elif language == "text":
            write("vel.txt", body)
        for line in body.splitlines() if language == "sh" else ():
            if line.startswith("cd "):
                os.chdir(line[3:])
            elif line.startswith("sheets "):
                result = run(line.removeprefix("sheets ").split(" #")[0])
                assert result.exit_code == 0, f"{line}\n{result.output}"
                ran += 1
    return ran


def test_the_walk_through_ends_in_a_book_with_the_new_move():
    assert follow(DOCS / "house-rules.md") == 7
    with pdfplumber.open("output/book.pdf") as book:
        contents, chapter = book.pages[1].extract_text(), book.pages[3].extract_text()
        page = int(re.search(r"Pommel Strike \(page (\d+)\) is only \+5 to hit", chapter)[1])
        assert "A helmet may" in book.pages[page - 1].extract_text()
        assert re.search(r"Dirty Fighting[ .]+4\n", contents)
        assert re.search(rf"Pommel Strike {page}\b", book.pages[-1].extract_text())
        assert book.doc.catalog["MarkInfo"]["Marked"]
    assert Path("output/book.pdf").stat().st_size < 5_000_000


@pytest.mark.parametrize(
    "page", ["gm.md", "player.md", "printing.md", "characters.md", "rules-files.md", "rules/skirmish.md"]
)
def test_the_examples_run(page):
    assert follow(DOCS / page)


def test_every_command_and_option_is_in_the_manual():
    def walk(command, words):
        for name, each in getattr(command, "commands", {}).items():
            yield f"`{words} {name}"
            yield from (f"`{option}" for param in each.params for option in param.opts if option.startswith("--"))
            yield from walk(each, f"{words} {name}")

    manual = (DOCS / "commands.md").read_text(encoding="utf-8")
    assert [each for each in walk(typer.main.get_command(make_app()), "sheets") if each not in manual] == []


def test_every_problem_code_is_explained():
    source = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "sheets").rglob("*.py"))
    raised = set(
        re.findall(
            r'(?:\bfault|error|warning|_Refused)\(\s*"([a-z-]+)"|"(?:error|warning|note)",\s*"([a-z]+-[a-z-]+)"', source
        )
    )
    explained = set(
        re.findall(r"`([a-z-]+)`", "".join(re.findall(r"^\|[^|]*", (DOCS / "problems.md").read_text(), re.M)))
    )
    assert {a or b for a, b in raised} <= {*FAULTS, *ADVICE} == explained


@pytest.mark.parametrize("name", SYSTEMS)
def test_each_rule_set_s_page_has_its_credit_switches_and_rulings(name):
    ruleset = rules(name)
    pages = "".join((DOCS / "rules" / f"{each}.md").read_text(encoding="utf-8") for each in (name, "core"))
    facts = [
        ruleset.credit,
        *map(ruleset.ruling, ruleset.rulings),
        *(f"`{each.id}`" for each in ruleset.switches.listed()),
    ]
    assert [each for each in facts if each not in pages] == []
