"""How we know our own files again. A PDF or a web page carries a hash of itself, so one that was edited is not ours."""

import hashlib
import re

MAKER = "duel-sheets"
BLANK = f"{MAKER} seal {'0' * 16}".encode()
_SEAL = re.compile(rf"{MAKER} seal [0-9a-f]{{16}}".encode())
_IN_PNG = f"tEXtSoftware\0{MAKER}".encode()


def sealed(data: bytes) -> bytes:
    """With its last BLANK filled in."""
    before, _, after = data.rpartition(BLANK)
    return before + f"{MAKER} seal {hashlib.sha256(before + after).hexdigest()[:16]}".encode() + after


def is_ours(data: bytes) -> bool:
    if data.startswith(b"\x89PNG"):
        return _IN_PNG in data[:200]
    last = max(_SEAL.finditer(data), key=lambda found: found.start(), default=None)
    return last is not None and sealed(data[: last.start()] + BLANK + data[last.end() :]) == data
