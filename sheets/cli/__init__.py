"""The `sheets` command: the only code that prints or exits. Only the command that is run is imported."""

import gc
import os
import sys


def main() -> None:
    # Layout and odds make millions of small objects that all stay alive, so frequent collection is pure cost.
    gc.set_threshold(200_000, 20, 100)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are tiny, and NumPy's threads slow to start
    for stream in (sys.stdout, sys.stderr):
        # An old terminal may have no true minus; a question mark is better than a crash.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        from sheets.cli.app import make_app

        make_app(sys.argv[1:])(prog_name="sheets")
    except KeyboardInterrupt:  # before any command has begun
        sys.exit(130)
    finally:
        gc.freeze()  # or Python walks it all once more on the way out
