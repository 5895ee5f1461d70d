"""`make gallery`: redraws each picture in gallery.md from the command beside it."""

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


def draw(command, page):
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "sheets", *command.split(), "-o", "a.pdf"], cwd=folder, check=True)
        picture = pypdfium2.PdfDocument(Path(folder, "a.pdf").read_bytes())[page - 1].render(scale=1.1).to_pil()
    return ImageOps.expand(picture.convert("RGB"), 1, "#b6bcc3")


def save(picture, name):
    picture.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        DOCS / "pictures" / f"{name}.png", optimize=True
    )


def main():
    entries = ENTRY.findall((DOCS / "gallery.md").read_text(encoding="utf-8"))
    pictures = {name: draw(command, int(page or 1)) for name, command, page in entries}
    width, height = pictures[OVERVIEW[0]].size
    overview = Image.new("RGB", (3 * width + 24, height), "white")
    for number, name in enumerate(OVERVIEW):
        overview.paste(pictures[name], (number * (width + 12), 0))
    for name, picture in (pictures | {"overview": overview}).items():
        save(picture, name)


if __name__ == "__main__":
    main()
