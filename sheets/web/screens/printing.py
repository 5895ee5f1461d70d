"""Print: every document, as a page for the browser or as a PDF."""

from flask import Blueprint, Response, render_template, request

from sheets.options import CARD_SIZES, MAX_COPIES, PAPER_SIZES, PAPERS, PrintOptions
from sheets.problems import UsageError
from sheets.web import access, tasks
from sheets.web.documents import OFFERS, PAIRINGS, asked_document, asked_options
from sheets.web.screens import jobs
from sheets.web.state import workspace
from sheets.workspace.printing import TEST_PAGE

pages = Blueprint("printing", __name__)


@pages.app_context_processor
def _choices() -> dict[str, object]:
    return {
        "papers": PAPERS,
        "book_papers": PAPER_SIZES,
        "sizes": CARD_SIZES,
        "most_copies": MAX_COPIES,
    }


@pages.get("/print")
@access.for_players
def screen() -> str:
    rules = workspace().subject(access.chosen_rules()).rules
    loaded = workspace().loaded_rules(workspace().rules_file(access.chosen_rules()))
    offers = {
        name: each
        for name, each in OFFERS.items()
        if (not each.needs or rules.has(each.needs))
        and (each.for_players or not access.is_player())
        and (name != "handout" or (loaded and loaded.parent))
    }
    return render_template("print.html", offers=offers, units=rules.entries("units"))


@pages.post("/page")
@access.for_players
def page() -> Response:
    document = asked_document()
    if document.document == TEST_PAGE:
        raise UsageError("the printer test is made only as a PDF", "Choose Save PDF.")
    return jobs.start(tasks.page, document, asked_options(document))


@pages.post("/pdf")
@access.for_players
def pdf() -> Response:
    document, name = asked_document(), request.form["document"]
    title = OFFERS[name].title if name in OFFERS else PAIRINGS.get(name, "A part of the book")
    return jobs.start(tasks.pdf, document, asked_options(document), title=title)


@pages.post("/everything")
def everything() -> Response:
    only = None if workspace().library.folder else access.chosen_rules()
    asked = PrintOptions(request.form.get("paper") or None, request.form.get("theme") or None)
    return jobs.start(tasks.everything, only, asked, title="Everything")
