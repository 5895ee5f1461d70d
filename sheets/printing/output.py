"""Writing files: whole or not at all, and never over one that is not ours."""

import os
from pathlib import Path

from sheets.loading.problems import MachineFault, WrongCall
from sheets.printing.html import GENERATOR

_SIGNATURES = (f"/ID [({GENERATOR} ".encode(), f'<meta name="generator" content="{GENERATOR}">'.encode())
_ENDS = 4096


def is_ours(file: Path) -> bool:
    with file.open("rb") as stream:
        head = stream.read(_ENDS)
        stream.seek(max(file.stat().st_size - 16 * _ENDS, 0))
        ends = head + stream.read()
    return not head or any(signature in ends for signature in _SIGNATURES)


def claim(file: Path, force: bool) -> None:
    """Refuse, before any work is done, a name that would cost the user a file."""
    if file.is_dir():
        raise WrongCall(f"{file} is a folder", f"Name a file, such as {file / 'duel.pdf'}")
    if file.exists() and not file.is_file():
        raise WrongCall(f"{file} is not an ordinary file", "Choose another name with -o.")
    if file.exists() and not force and not is_ours(file):
        hint = "Choose another name with -o, or add --force to replace it."
        raise WrongCall(f"{file} is already there, and duel-sheets did not write it", hint)


def write(file: Path, data: bytes) -> None:
    draft = file.with_name(f".{file.name[:80]}.{os.getpid()}.part")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        hint = "Close it if a viewer has it open, and check that the folder can be written to and has room."
        raise MachineFault(f"cannot write {file}: {error.strerror}", hint) from None
