"""`make bench`: each goal as a ratio of two timings taken in one run. Each timing is the best of three."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

CHARACTERS = Path(__file__).resolve().parent.parent / "reference" / "characters"
ILSA, DORN = CHARACTERS / "ilsa-varn.yaml", CHARACTERS / "dorn-kessik.yaml"


def seconds(*arguments, folder):
    def once():
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "sheets", *map(str, arguments)], cwd=folder, check=True, capture_output=True
        )
        return time.perf_counter() - start

    return min(once() for _ in range(3))


def main():
    with tempfile.TemporaryDirectory() as folder:
        duel = seconds("odds", "duel", ILSA, DORN, "--rules", "advantage", folder=folder)
        sheet = seconds("sheet", ILSA, "--rules", "advantage", folder=folder)
    print(f"exact advantage duel {duel:.2f} s, duelist sheet {sheet:.2f} s: {duel / sheet:.2f} times (goal: at most 3)")


if __name__ == "__main__":
    main()
