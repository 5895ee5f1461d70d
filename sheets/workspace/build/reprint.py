"""Which pages of a PDF differ from the copy that may already be on paper."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import pypdfium2

from sheets.rules.text import series
from sheets.workspace.cache import digest


def reprint_advice(old: bytes, old_stamps: str, new: bytes, new_stamps: str) -> str:
    try:
        before = set(_pages(old, old_stamps))
    except pypdfium2.PdfiumError:
        return "reprint it"
    after = list(_pages(new, new_stamps))
    changed = [number for number, page in enumerate(after, 1) if page not in before]
    restamped = old_stamps and old_stamps != new_stamps
    if len(changed) == len(after):
        return "reprint it"
    if not changed:
        return "only its stamp has changed" if restamped else "no page looks different"
    rest = "; on the rest only the stamp has changed" if restamped else ""
    return f"reprint page{('s' if len(changed) > 1 else '')} {_runs(changed)}{rest}"


def _pages(pdf: bytes, stamps: str) -> Iterator[str]:
    """Return a digest of each page's words and picture. The rules' stamp is left out, since any change reaches it."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            text = page.get_textpage()
            words, runs = text.get_text_range(), page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], 1, textpage=text)
            stamped = [run for run in runs if any(stamp in run.extract() for stamp in stamps.split())]
            for run in stamped:
                pypdfium2.raw.FPDFTextObj_SetTextRenderMode(run, pypdfium2.raw.FPDF_TEXTRENDERMODE_INVISIBLE)
            for stamp in stamps.split():
                words = words.replace(stamp, "")
            yield digest((words, digest(page.render().to_pil().tobytes())))


def _runs(numbers: Sequence[int]) -> str:
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda each: each[1] - each[0]))
    return str(series(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs))
