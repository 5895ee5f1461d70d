"""Answers worked out from the written rules with icepool, apart from this engine."""

import json

import pytest
from helpers import REFERENCE, answer

CASES = json.loads((REFERENCE / "odds.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["args"].replace("characters/", ""))
def test_reference_answer(case, monkeypatch):
    monkeypatch.chdir(REFERENCE)
    found = answer(case["args"])
    assert found["method"] == "exact"
    assert sum(found.get("outcomes", {"all": 1}).values()) == pytest.approx(1)
    for path, expected in case["expect"].items():
        value = found
        for key in path.split("."):
            value = value[key]
        assert value == pytest.approx(expected, abs=1e-6)
