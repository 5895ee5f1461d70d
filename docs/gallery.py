"""`make gallery`: redraws each picture in gallery.md from the command beside it, and the web app's small ones."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

DOCS = Path(__file__).parent
ENTRY = re.compile(r"\(pictures/([\w-]+)\.png\)<br>`sheets ([^`]+)`(?:, page (\d+))?")
OVERVIEW = ("sheet", "cards", "matchup")
IN_THE_APP = {
    "reference": "reference --rules moves",
    "cards": "cards --rules moves",
    "sheet": "sheet tavik-sorrel --rules moves",
    "powers": "powers varrak-thule",
    "aids": "aids --rules advantage",
    "screen": "screen --rules moves",
    "tables": "tables",
    "roster": "roster",
    "character-cards": "roster --cards",
    "test-page": "cards --test-page",
    "balance": "tables --balance --rules schools",
    "compare": "tables --compare",
    "handout": "book --handout",
    "book": "book",
}


def sheets(*arguments, within):
    subprocess.run([sys.executable, "-m", "sheets", *arguments], cwd=within, check=True)


def draw(command, page, folder):
    sheets(*command.split(), "-o", "a.pdf", within=folder)
    picture = pypdfium2.PdfDocument(Path(folder, "a.pdf").read_bytes())[page - 1].render(scale=1.1).to_pil()
    return ImageOps.expand(picture.convert("RGB"), 1, "#b6bcc3")


def save(picture, name):
    picture.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        DOCS / "pictures" / f"{name}.png", optimize=True
    )


def for_the_app(folder):
    sheets("init", "group", "--sample", within=folder)
    for name, command in IN_THE_APP.items():
        picture = draw(command, 1, Path(folder, "group") if command.startswith("book") else folder)
        picture.thumbnail((340, 480), Image.Resampling.LANCZOS)
        picture.save(DOCS.parent / "sheets" / "web" / "static" / "pictures" / f"{name}.webp", quality=70)


def for_the_docs(folder):
    entries = ENTRY.findall((DOCS / "gallery.md").read_text(encoding="utf-8"))
    pictures = {name: draw(command, int(page or 1), folder) for name, command, page in entries}
    width, height = pictures[OVERVIEW[0]].size
    overview = Image.new("RGB", (3 * width + 24, height), "white")
    for number, name in enumerate(OVERVIEW):
        overview.paste(pictures[name], (number * (width + 12), 0))
    for name, picture in (pictures | {"overview": overview}).items():
        save(picture, name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for_the_docs(scratch)
        for_the_app(scratch)
