"""Every way that a command can fail, as a plain message and an exit code."""

import os
from collections.abc import Callable
from functools import wraps
from typing import Any

import typer

from sheets.cli.terminal import complain, tell, tell_problems
from sheets.loading.problems import FileFault, MachineFault, WrongCall

FILE_FAULT, WRONG_CALL, OUR_FAULT, INTERRUPTED = 1, 2, 3, 130


def guarded(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(**arguments: Any) -> None:
        try:
            command(**arguments)
        except (typer.Exit, typer.Abort, BrokenPipeError):
            raise
        except (Exception, KeyboardInterrupt) as error:
            raise typer.Exit(explain(error)) from None

    return run


def explain(error: BaseException) -> int:
    if isinstance(error, FileFault):
        tell_problems(error.args)
        tell("Stopped. Mend the problems above, and run it again.")
        return FILE_FAULT
    if isinstance(error, WrongCall | MachineFault):
        complain(error.message, error.hint)
        return WRONG_CALL if isinstance(error, WrongCall) else OUR_FAULT
    if isinstance(error, KeyboardInterrupt):
        tell("Stopped. Every file is whole.")
        return INTERRUPTED
    if os.environ.get("SHEETS_DEBUG"):
        raise error
    if isinstance(error, OSError):
        hint = "Check that the disk has room, and that you may use this folder and the temporary one."
        complain(f"{error.strerror or error}: {error.filename or ''}".rstrip(": "), hint)
    else:
        hint = "This is our fault, not yours. Please report it; SHEETS_DEBUG=1 shows the details."
        complain(f"duel-sheets broke down ({type(error).__name__}: {error})", hint)
    return OUR_FAULT
