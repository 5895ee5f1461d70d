"""The `sheets` command: the only code that prints or exits. Each command imports what it needs when it runs."""

import sys


def main() -> None:
    from sheets.cli.app import app

    for stream in (sys.stdout, sys.stderr):
        # An old terminal may have no true minus; a question mark is better than a crash.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    app(prog_name="sheets")
