import ast

from helpers import ROOT

LAYERS = ["cli", "printing", "validation", "loading", "systems", "rules", "engine"]


def imports():
    for file in (ROOT / "sheets").glob("*/**/*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("sheets."):
                yield file.relative_to(ROOT).with_suffix("").parts, tuple(node.module.split("."))


def test_imports_run_down_the_layers():
    found = list(imports())
    assert len(found) > 100
    assert [(a, b) for a, b in found if LAYERS.index(a[1]) > LAYERS.index(b[1])] == []


def test_no_system_imports_another():
    between = [(a, b) for a, b in imports() if a[1] == b[1] == "systems" and len(b) > 2]
    assert between
    assert [(a, b) for a, b in between if a[2] != b[2]] == []


def test_what_a_page_says_does_not_depend_on_how_it_is_pressed():
    order = {"views": 0, "book": 1, "press": 2, "build": 3}
    within = [(a, b) for a, b in imports() if a[1] == b[1] == "printing" and len(b) > 2 and a[2] in order]
    assert within
    assert [(a, b) for a, b in within if order.get(b[2], 0) > order[a[2]]] == []
