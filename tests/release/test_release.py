"""What a release promises. A line may be added to interface.txt, but never changed or taken out."""

import json
import os
import shutil
from pathlib import Path

import pypdfium2
import pytest
from helpers import answer, commands, problems, run, write

import sheets
from sheets.games import GAME_IDS
from sheets.options import PrintOptions
from sheets.rules.codes import ADVICE, FAULTS
from sheets.workspace import Workspace
from sheets.workspace.build.plan import plan_build
from sheets.workspace.schemas import file_models, schema_of

pytestmark = pytest.mark.usefixtures("short_simulations")

HERE = Path(__file__).parent
OWN = ("maneuvers", "switches", "schools", "units")
ASKED = (
    "odds roll 3D --difficulty 9",
    "odds damage 3D --against 3D",
    "odds maneuver strike grawwl grawwl",
    "odds duel grawwl grawwl",
    "odds shot knight --to-hit 1/2",
    "odds fight grawwl,grawwl grawwl",
    "odds power telekinesis tavik-sorrel",
    "list switches",
    "list weapons",
    "check nowhere.yaml",
)


def keys(value, within=""):
    for each in value if isinstance(value, list) else ():
        yield from keys(each, within)
    for key, each in value.items() if isinstance(value, dict) else ():
        yield f"{within}{key}"
        yield from keys(each, f"{within}{key}.")


def file_keys(schema):
    """Of every model, whatever we call it."""
    models = (schema, *schema.get("$defs", {}).values())
    return {key for model in models for key in model.get("properties", ()) if " " not in key}


def interface():
    yield from (f"python: sheets.{name}" for name in sheets.__all__)
    for words, command in commands():
        yield f"command: {words}"
        for option in (each for each in command.params if each.opts[0].startswith("-")):
            yield from (f"option: {words} {name}" for name in option.opts)
    for line in ASKED:
        yield from (
            f"json: {' '.join(line.split()[:2])}: {key}" for key in keys(json.loads(run(f"{line} --json").stdout))
        )
    yield from (f"template: {name}" for name in run("template").stdout.split())
    yield from (f"problem: {code}" for code in (*FAULTS, *ADVICE))
    yield from (f"key: {kind}: {key}" for kind in file_models() for key in file_keys(schema_of(kind)))
    for rules in GAME_IDS:
        yield from (
            f"id: {rules} {kind}: {each['id']}"
            for kind, found in answer(f"list --rules {rules}").items()
            for each in found
            if kind in OWN or rules == "core"
        )


def test_the_interface_is_the_one_on_record():
    found, record = set(interface()), HERE / "interface.txt"
    promised = set(record.read_text(encoding="utf-8").splitlines())
    assert sorted(promised - found) == [], "these were promised"
    if os.environ.get("RECORD"):
        record.write_text("".join(f"{line}\n" for line in sorted(found)), encoding="utf-8")
    else:
        assert sorted(found - promised) == [], "if these are meant to last, record them: RECORD=1 make test"


@pytest.fixture
def group():
    shutil.copytree(HERE / "format-1", ".", dirs_exist_ok=True)


def test_a_format_1_folder_has_no_problem_and_can_all_be_planned(group):
    assert [each for each in problems() if each["severity"] != "note"] == []
    jobs = plan_build(Workspace(Path.cwd()), None, PrintOptions(), Path("output"))
    assert len(jobs) == 5 * 5 + 4 + 4 + 1 + 1  # and a sheet for each duelist and unit, the balance, and the book
    assert run("new --name Test --archetype bravo").exit_code == 0


def test_a_format_1_folder_builds_and_says_what_it_meant(group):
    # The tables and the book would take minutes, and `make release-check` builds those.
    text = Path("sheets.yaml").read_text(encoding="utf-8")
    Path("sheets.yaml").write_text(text.replace("tables, aids, screen, sheets, book", "sheets"), encoding="utf-8")
    assert run("build --rules ours --strict").exit_code == 0
    pages = {
        file.stem: " ".join(
            " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file)).split()
        )
        for file in Path("output/ours").rglob("*.pdf")
    }
    assert "First Table · Quick reference" in pages["reference"] and "A second who draws" in pages["reference"]
    assert "Bantha Rush" in pages["cards"] and "Web of Death" not in pages["cards"]
    for words in ("Kit Arden", "Somebody", "Quiet, and quick", "electrostaff", "old plate", "comlink", "Owes a debt"):
        assert words.lower() in pages["kit"].lower()


def test_a_group_that_the_release_made_builds_unchanged(rough_duels, monkeypatch):
    """It is `init --sample`, with an imported character, two new ones and four copied templates, all by 0.1.0."""
    shutil.copytree(HERE / "made-by-0.1.0", ".", dirs_exist_ok=True)
    before = {each: each.read_bytes() for each in Path().rglob("*.*")}
    assert run("sheet vel-tarsis --strict -o vel.pdf").exit_code == 0
    assert "Vel Tarsis" in pypdfium2.PdfDocument("vel.pdf")[0].get_textpage().get_text_range()
    # Laying all of it out would take a minute, and `make release-check` does that.
    monkeypatch.setattr("sheets.render.output.can_print", lambda: False)
    result = run("build --strict --format html")
    assert result.exit_code == 0, result.output
    assert {each: each.read_bytes() for each in before} == before
    book = Path("output/book.html").read_text(encoding="utf-8")
    for name in ("Vel Tarsis", "Ana Voss", "Coro Seva", "Dask Ollo", "Jorra Venn"):
        sheet = Path(f"output/thursday/sheets/{name.lower().replace(' ', '-')}.html")
        assert name in sheet.read_text(encoding="utf-8") and name in book


def test_the_released_templates_still_print_every_kind_of_document(rough_duels):
    shutil.copytree(HERE / "templates-0.1.0", "templates")
    write("sheets.yaml", "rules: skirmish")
    assert len([*Path("templates").rglob("*.*")]) == 52
    pairing = "tavik-sorrel grawwl --rules core"
    lines = [
        "book",
        "screen",
        "tables",
        "cards --backs long-edge",
        "cards --test-page",
        "sheet knight",
        "roster --rules core",
    ]
    lines += [f"kit {pairing} --cards --backs long-edge", f"duel {pairing} --paper a4", "aids --rules cinematic"]
    for line in [*lines, "sheet tavik-sorrel --rules moves --fillable -o a.pdf"]:
        result = run(f"{line} --strict")
        assert result.exit_code == 0, result.output
    assert "Low Swing" in pypdfium2.PdfDocument("a.pdf")[0].get_textpage().get_text_range()
