"""The `sheets` command: the only code that prints or exits. Each command imports what it needs when it runs."""

import gc
import sys


def main() -> None:
    from sheets.cli.app import app

    # Layout and odds make millions of small objects that all stay alive, so frequent collection is pure cost.
    gc.set_threshold(50_000, 20, 100)
    for stream in (sys.stdout, sys.stderr):
        # An old terminal may have no true minus; a question mark is better than a crash.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    app(prog_name="sheets")
