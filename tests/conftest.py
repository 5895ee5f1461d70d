import gc

import pytest
from hypothesis import settings

# As in the command itself: layout and odds keep millions of small objects, which frequent collection only walks.
gc.set_threshold(200_000, 50, 1000)

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SHEETS_DEBUG", "1")


@pytest.fixture
def short_simulations(monkeypatch):
    """For tests of what prints and runs, in which a simulated figure's margin does not matter."""
    monkeypatch.setattr("sheets.engine.solver.TRIALS", 40)
    monkeypatch.setattr("sheets.d6.duel.TRIALS", 40)
