"""`sheets serve`."""

import webbrowser
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sheets.cli.terminal import show, tell
from sheets.problems import SystemFailure, UsageError


def serve(
    folder: Annotated[Path | None, Argument(help="A group's folder. Default: here.")] = None,
    port: Annotated[int, Option(min=0, max=65535, help="Default: any that is free.")] = 0,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Open the web app, on this computer alone."""
    from waitress.server import create_server  # The other commands need not wait for these.

    from sheets.web.app import make_app

    if not (here := (folder or Path()).absolute()).is_dir():
        raise UsageError(f"there is no folder {folder}", "Name one that is there, or leave it out.")
    app = make_app(here)
    try:
        server = create_server(app, host="127.0.0.1", port=port, threads=16)
    except OSError as error:
        raise SystemFailure(f"cannot listen on port {port}: {error.strerror}", "Leave out --port.") from None
    address = f"http://127.0.0.1:{getattr(server, 'effective_port', port)}/"
    show(address)
    tell("Leave this window open while you work. Press Ctrl-C to stop.")
    if not no_browser:
        webbrowser.open(address)
    try:
        server.run()
    finally:
        app.extensions["table"].close()
