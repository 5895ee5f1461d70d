"""`sheets doctor`."""

import platform

import typer

from sheets import __version__
from sheets.cli.faults import OUR_FAULT
from sheets.cli.terminal import show, show_table


def doctor() -> None:
    """Say whether this computer can print, and if not, how to mend that."""
    from sheets.printing.blocks import Prose
    from sheets.printing.documents import Document, Page
    from sheets.printing.look import Look
    from sheets.printing.press import pango
    from sheets.printing.press.run import press

    rows = [("duel-sheets", __version__), ("Python", f"{platform.python_version()} on {platform.system()}")]
    if not pango.can_print():
        show_table([*rows, ("Pango", "missing")])
        show(f"\nThis computer cannot make PDFs yet; everything else works.\n{pango.remedy()}")
        raise typer.Exit(OUR_FAULT)
    test = press(Document("pages.html", "Test", "", "", pages=[Page("Test", "", "", [Prose("3D")])]), Look(), "pdf")
    rows += [
        ("WeasyPrint", pango.weasyprint().__version__),
        ("Pango", "found"),
        ("HarfBuzz subsetter", "found" if pango.has_fast_fonts() else "missing"),
        ("Test page", f"{len(test.files['.pdf']):,} bytes"),
    ]
    show_table(rows)
    show("\nThis computer can print.")
    if not pango.has_fast_fonts():
        show(f"It would be faster with HarfBuzz's subsetter. {pango.remedy()}")
