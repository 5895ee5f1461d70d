"""Writing files: whole or not at all, and never over one that is not ours."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from sheets.problems import SystemFailure, UsageError
from sheets.render.fingerprint import is_ours

_HINT = "Close it if a viewer has it open, and check that the folder can be written to and has room."


def named(file: Path, ending: str) -> Path:
    """Pictures are numbered after the name that was asked for; anything else takes it as it is."""
    if not ending.startswith("-"):
        return file
    return file.with_name((file.stem if file.suffix.lower() == ".png" else file.name) + ending)


def check_writable(file: Path, force: bool) -> None:
    """Refuse a name that would cost the user a file, or that cannot be written."""
    if file.is_dir():
        raise UsageError(f"{file} is a folder", f"Name a file, such as {file / 'duel.pdf'}")
    if file.exists() and not file.is_file():
        raise UsageError(f"{file} is not an ordinary file", "Choose another name with -o.")
    if file.exists() and not force and not _replaceable(file):
        hint = "Move it, choose another name with -o, or add --force to replace it."
        raise UsageError(f"{file} is already there, and is not as duel-sheets wrote it", hint)
    folder = next(each for each in file.absolute().parents if each.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise SystemFailure(
            f"cannot write {file}: {folder} is read-only, or no folder", "Choose another place with -o."
        )


def write_all(file: Path, files: Mapping[str, bytes], unless: Mapping[str, bytes] | None = None) -> None:
    """Write the files that differ from `unless`, and remove our own pictures of pages that are gone."""
    written = {named(file, ending) for ending in files}
    for ending, data in files.items():
        if data != (unless or {}).get(ending):
            write(named(file, ending), data)
    pattern = re.compile(re.escape(named(file, "-").name) + r"(\d\d|\d\d-back|back)\.png")
    for each in file.parent.glob("*.png") if file not in written else ():
        if pattern.fullmatch(each.name) and each not in written and each.is_file() and is_ours(each.read_bytes()):
            each.unlink()


def _replaceable(file: Path) -> bool:
    try:
        data = file.read_bytes()
    except OSError as error:
        raise SystemFailure(f"cannot read {file}: {error.strerror}", _HINT) from None
    return not data or is_ours(data)


def write(file: Path, data: bytes) -> None:
    draft = file.with_name(f".{file.name[:50]}.{os.urandom(4).hex()}.part")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except UnicodeEncodeError:
        hint = "Set the system's language to one with UTF-8, such as LANG=C.UTF-8."
        raise SystemFailure(f"this computer's settings do not allow the file name {file.name!a}", hint) from None
    except OSError as error:
        raise SystemFailure(f"cannot write {file}: {error.strerror}", _HINT) from None


def write_new(files: Mapping[Path, bytes], hint: str, force: bool = False) -> list[Path]:
    """Write files that the user will edit, or none of them if one is already there."""
    for file in files:
        if not force and (file.exists() or file.is_symlink()):
            raise UsageError(f"{file} is already there", hint)
    for file, data in files.items():
        write(file, data)
    return list(files)
