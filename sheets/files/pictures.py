"""Pictures and fonts that a user's file asks for, read into the page itself so that no path reaches the PDF."""

import base64
import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from sheets.problems import Place, Report

if TYPE_CHECKING:
    from PIL import Image

MAX_BYTES = 50_000_000
MAX_PIXELS = 64_000_000
PORTRAIT_PIXELS, PAGE_PIXELS = 480, 2400  # on the longer side, which is sharp at the size that each prints
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "HEIF")


def refuse_outside(name: str, asked: Place, home: Path, report: Report) -> None:
    hint = f"Copy it into `{home.resolve().name}`, and name the copy."
    report.error("outside-folder", asked, f"`{name}` is outside this folder, or is a link that leads out of it", hint)


def read_inside(name: str, asked: Place, home: Path, report: Report) -> bytes | None:
    """Read a file named relative to the one that asks. It must lie inside `home` once links are followed."""
    try:
        file = ((asked.file.parent if asked.file else home) / name.replace("\\", "/")).resolve()
        if "://" in name or not file.is_relative_to(home.resolve()):
            refuse_outside(name, asked, home, report)
        elif not file.is_file():
            report.error("unreadable", asked, f"there is no file `{name}`", "Its path starts from this file's folder.")
        elif file.stat().st_size > MAX_BYTES:
            report.error("too-big", asked, f"`{name}` is over {MAX_BYTES // 10**6} MB", "Save a smaller copy.")
        else:
            return file.read_bytes()
    except (OSError, ValueError, RuntimeError):
        report.error("unreadable", asked, f"`{name}` cannot be read", "Check its name and its permissions.")
    return None


def read_picture(name: str, asked: Place, home: Path, report: Report, longest: int = PAGE_PIXELS) -> str:
    """Return the picture as a data: address, or nothing once the reason is reported."""
    data = read_inside(name, asked, home, report)
    found = None if data is None else printable(data, name, asked, report, longest)
    return f"data:image/{found[0]};base64,{base64.b64encode(found[1]).decode()}" if found else ""


def printable(data: bytes, name: str, asked: Place, report: Report, longest: int) -> tuple[str, bytes] | None:
    """Return a picture's format and bytes as it is printed, or nothing once the reason is reported."""
    from PIL import Image
    from pillow_heif import register_heif_opener

    register_heif_opener()
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            return _for_print(picture, longest)
    except Image.DecompressionBombError:
        report.error("too-big", asked, f"`{name}` is over {MAX_PIXELS // 10**6} megapixels", "Save a smaller copy.")
    except (OSError, ValueError, SyntaxError):
        report.error("bad-picture", asked, f"`{name}` is not a picture that can be printed", "Save it as PNG or JPEG.")
    return None


def _for_print(picture: "Image.Image", longest: int) -> tuple[str, bytes]:
    """Turn it upright, scale it down, and save it in eight bits, with none of a phone's own notes on it."""
    from PIL import ImageOps

    photo = picture.format in ("JPEG", "MPO", "HEIF") or (
        max(picture.size) > longest and not picture.has_transparency_data
    )
    picture.draft("RGB", (longest, longest))
    picture = ImageOps.exif_transpose(picture)
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda level: level * (1 / 256))
    picture = picture.convert("RGBA" if picture.has_transparency_data and not photo else "RGB")
    picture.thumbnail((longest, longest))
    picture.info.clear()
    picture.save(saved := io.BytesIO(), kind := "jpeg" if photo else "png", quality=88)
    return kind, saved.getvalue()


def read_font(name: str, asked: Place, home: Path, report: Report) -> str:
    from fontTools.ttLib import TTFont

    data = read_inside(name, asked, home, report)
    if data is None:
        return ""
    try:
        TTFont(io.BytesIO(data)).getBestCmap()
    except Exception:  # a damaged font can fail in any way
        report.error("bad-font", asked, f"`{name}` is not a font", "Use a .ttf or .otf file.")
    return "data:font/ttf;base64," + base64.b64encode(data).decode()
