"""WeasyPrint tells of its troubles only in a log. None of them goes unheard."""

import logging
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from sheets.loading.problems import NOWHERE, FileFault, Problem
from sheets.printing.documents import Document
from sheets.printing.look import Look
from sheets.printing.press.html import own_template


class Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []
        self.missing_letters: list[str] = []
        self.refused: list[str] = []  # addresses

    def emit(self, record: logging.LogRecord) -> None:
        match record.args:
            case _ if address := vars(record).get("address"):
                self.refused.append(address)
            case (str(letter), int(code)) if len(letter) == 1 and ord(letter) == code:
                self.missing_letters += [letter] * (letter not in self.missing_letters)
            case _ if record.module != "fonts" or "HarfBuzz" not in record.getMessage():  # `doctor` tells of that
                self.messages += [record.getMessage()] * (record.getMessage() not in self.messages)


@contextmanager
def listening() -> Iterator[Complaints]:
    logger, complaints = logging.getLogger("weasyprint"), Complaints()
    logger.addHandler(complaints)
    try:
        yield complaints
    finally:
        logger.removeHandler(complaints)


def judge(complaints: Complaints, document: Document, look: Look, drawn: bool) -> tuple[Problem, ...]:
    """Raise the errors, and give the warnings. A browser has its own fonts, and its own idea of CSS."""
    if complaints.refused:
        raise FileFault(*(_outside(address, look) for address in dict.fromkeys(complaints.refused)))
    if drawn and complaints.missing_letters:
        raise FileFault(_no_font(complaints.missing_letters, document))
    place, hint = own_template(look, "") if look.templates else NOWHERE, "If you have changed a template, look there."
    messages = complaints.messages if drawn else ()
    return tuple(Problem("warning", "layout", place, f"{document.title}: {each}", hint) for each in messages)


def _no_font(letters: list[str], document: Document) -> Problem:
    named = ", ".join(f"{each} ({unicodedata.name(each, '').lower() or f'U+{ord(each):04X}'})" for each in letters[:8])
    more = f" and {len(letters) - 8} more" if len(letters) > 8 else ""
    message = f"no font on this computer can draw {named}{more}, in “{document.title}”"
    return Problem(
        "error",
        "no-font",
        NOWHERE,
        message,
        "Install a font for that script, such as Noto, or name your own under `fonts:` in sheets.yaml.",
    )


def _outside(address: str, look: Look) -> Problem:
    """Only a group's template can ask for a file, so the one that holds the end of its name is to blame."""
    name = address.rstrip("/").rpartition("/")[2]
    lines = ((own, number, line) for own, text in look.templates for number, line in enumerate(text.split("\n"), 1))
    own, number = next(((own, number) for own, number, line in lines if name and name in line), ("", None))
    hint = 'A template may use pictures and fonts from the group’s folder, by a name written out: src="crest.png".'
    message = f"a template asks for `{address[:200]}`, which is not read"
    return Problem("error", "outside-folder", own_template(look, own, number), message, hint)
