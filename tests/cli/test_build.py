"""A build makes only what changed, and a mishap leaves every earlier file whole."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from helpers import PLAIN, run, write
from PIL import Image

from sheets.d6.memory import remembered, remembering_in
from sheets.workspace.build import workers
from sheets.workspace.build.reprint import reprint_advice
from sheets.workspace.cache import FOLDER, Cache

# Pages of one line keep these tests quick.
BARE = """{% extends "base.html" %}{% block body %}{% for page in document.pages %}
<p>{{ page.title }} {{ page.portrait[-40:] }} {{ look.accent }} {{ look.paper }} {{ document.stamp }}</p>
{% endfor %}{% endblock %}"""


@pytest.fixture(autouse=True)
def _ctrl_c_is_heard():
    """A shell's background job is born deaf to it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def group():
    write("sheets.yaml", "rules: ours\nprint: [sheets, aids]\n")
    write("rules/ours.yaml", "extends: core\n")
    write("templates/pages.html", BARE)
    write("characters/a.yaml", PLAIN + "portrait: a.png\n")
    write("characters/b.yaml", PLAIN)
    Image.new("RGB", (4, 4), "red").save("characters/a.png")


def output():
    return {
        file: file.read_bytes() for file in Path("output").rglob("*") if file.is_file() and FOLDER not in file.parts
    }


def append(name, text):
    write(name, Path(name).read_text(encoding="utf-8") + text)


def sheets(line, **options):
    command = [sys.executable, "-m", "sheets", *line.split()]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)


def test_only_what_changed_is_made_again(group, monkeypatch):
    def made(options=""):
        asked.clear()
        result = run(f"build {options}")
        assert result.exit_code == 0, result.output
        return sorted(asked)

    asked, make_all = [], workers.make_all
    monkeypatch.setattr(
        workers, "make_all", lambda jobs, *rest: asked.extend(j.file.stem for j in jobs) or make_all(jobs, *rest)
    )
    everything = ["a", "aids", "b"]
    assert (made(), made()) == (everything, [])
    append("characters/a.yaml", "# only a comment\n")
    append("rules/ours.yaml", "# and another\n")
    assert made() == []
    Image.new("RGB", (4, 4), "blue").save("characters/a.png")
    assert made() == ["a"]
    append("characters/b.yaml", "skills: {dodge: 4D}\n")
    assert made() == ["b"]
    Path("output/ours/aids.pdf").unlink()
    assert made() == ["aids"]
    for name, text in (
        ("rules/ours.yaml", "combat: {action-penalty: 2D}\n"),
        ("sheets.yaml", 'color: "#cc0000"\n'),
        ("templates/pages.html", " "),
    ):
        append(name, text)
        assert made() == everything
    assert made("--paper letter") == everything
    before = output()
    for number, file in enumerate(Path("output", FOLDER).iterdir()):
        file.write_bytes([b"", b"\xff{", file.read_bytes().replace(b"stamp", b"stomp")][number % 3])
    assert (made("--paper letter"), output()) == (everything, before)


def test_it_says_which_pages_need_reprinting():
    write("sheets.yaml", "rules: ours\nprint: [reference]\n")
    write("rules/ours.yaml", "extends: moves\n")
    assert run("build").stdout == "output/ours/reference.pdf  (2 pages)\n"
    append("rules/ours.yaml", "maneuvers: {low-swing: {damage: +1D}}\n")
    assert "(2 pages; reprint page 2; on the rest only the stamp has changed)" in run("build").stdout
    assert reprint_advice(b"not a PDF", "", Path("output/ours/reference.pdf").read_bytes(), "") == "reprint it"


def test_remembered_duels_come_back_whole_and_only_for_the_same_rules():
    from helpers import house, rules

    from sheets.documents.standard_duel import standard_duel

    odds = standard_duel(rules("core", "none"))
    with remembering_in(Cache(Path("output"))):
        assert remembered(rules("core", "none"), ("q",), lambda: odds) is odds
        assert remembered(rules("core", "none"), ("q",), lambda: 1 / 0) == odds
        with pytest.raises(ZeroDivisionError):
            remembered(house("core", "switches: {wild-die: none, heroic: 36}"), ("q",), lambda: 1 / 0)


def test_the_same_input_gives_the_same_bytes_anywhere_and_leaves_no_litter():
    for folder in ("one", "two"):
        write(f"{folder}/sheets.yaml", "rules: moves\nprint: sheets")
        write(f"{folder}/characters/a.yaml", PLAIN)
    Path("scratch").mkdir()
    lines = ("build one", "sheet two/characters/a.yaml --rules moves -o two/output/moves/sheets/a.pdf")
    env = os.environ | {"TMPDIR": str(Path("scratch").absolute())}
    runs = [sheets(line, env=env | {"PYTHONHASHSEED": str(n)}) for n, line in enumerate(lines)]
    assert ([each.wait() for each in runs], list(Path("scratch").iterdir())) == ([0, 0], [])
    assert Path("one/output/moves/sheets/a.pdf").read_bytes() == Path("two/output/moves/sheets/a.pdf").read_bytes()
    assert "Nothing to reprint" in run("build one").stderr


def test_watching_outlives_a_broken_file_and_stops_at_ctrl_c(group):
    def until_it_waits():
        return "".join(iter(watcher.stdout.readline, "Watching for changes. Ctrl-C stops.\n"))

    with sheets("build --watch", env=os.environ | {"PYTHONUNBUFFERED": "1"}) as watcher:
        try:
            assert "Wrote 3" in until_it_waits()
            write("characters/b.yaml", PLAIN.replace("3D", "3", 1))
            assert "b.yaml:3" in until_it_waits()
            write("characters/b.yaml", PLAIN.replace("Test", "Best"))
            assert "b.pdf  (1 page; reprint it)" in until_it_waits()
            watcher.send_signal(signal.SIGINT)
            assert (watcher.wait(30), "Traceback" in watcher.stdout.read()) == (130, False)
        finally:
            watcher.kill()


def _die(*_):
    os.kill(os.getpid(), signal.SIGKILL)


def _interrupt(*_):
    os.kill(os.getppid(), signal.SIGINT)
    time.sleep(20)
    Path("output/waited").touch()  # which a build that stops its workers never sees


def _refuse(number):
    def refuse(*_):
        raise OSError(number, os.strerror(number))

    return refuse


@pytest.mark.parametrize(
    ("where", "mishap", "code", "words"),
    [
        ("sheets.workspace.build.workers._make", _die, 3, "was stopped"),
        ("sheets.workspace.build.workers._make", _interrupt, 130, "Every file is whole"),
        ("os.fsync", _refuse(errno.ENOSPC), 3, "No space left"),
        ("pathlib.Path.replace", _refuse(errno.EACCES), 3, "Close it if a viewer"),
        ("os.access", lambda *_: False, 3, "read-only"),
    ],
    ids=["dead worker", "Ctrl-C", "full disk", "held open", "read-only"],
)
def test_a_mishap_is_told_plainly_and_loses_nothing(group, monkeypatch, where, mishap, code, words):
    write("sheets.yaml", "print: aids\n")
    write("output/core/notes.txt", "mine")
    assert run("build").exit_code == 0
    before = output()
    monkeypatch.setattr(where, mishap)
    result = run("build --paper letter")
    assert (result.exit_code, words in result.stderr, output()) == (code, True, before)


def test_a_pdf_that_its_owner_has_written_on_is_kept(group):
    assert run("build").exit_code == 0
    with Path("output/ours/sheets/b.pdf").open("ab") as file:
        file.write(b"% a viewer's note")
    before, result = output(), run("build")
    assert (result.exit_code, "--force" in result.stderr, output()) == (2, True, before)
    assert run("build --force").stdout.startswith("output/ours/sheets/b.pdf")


def test_the_sheet_of_a_character_who_is_gone_is_named_and_left(group):
    assert run("build").exit_code == 0
    Path("characters/b.yaml").unlink()
    assert "output/ours/sheets/b.pdf is no longer made" in run("build").stderr
    assert Path("output/ours/sheets/b.pdf").exists()
