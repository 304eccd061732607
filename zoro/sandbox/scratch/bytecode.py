"""Python's bytecode in the copy. Compiling a large project takes longer than copying it."""

import os
import re
import struct
from contextlib import suppress

from zoro.sandbox.scratch.files import BYTECODE, copy_file, names_in

REWRITTEN = "-pytest-"  # in the name of what pytest compiled
# The codes with which marshal starts a string, whose length then takes one byte or four.
SHORT_STRINGS, LONG_STRINGS = b"zZ", b"aAtu"
UNICODE, REFERRED_TO = ord("u"), 0x80


def copy_bytecode(source_root: str, target_root: str, modules: set[str]) -> None:
    """Copies what the project has for these files, which must keep their size and time."""
    for folder in {module.rpartition("/")[0] for module in modules}:
        source, target = (f"{root}/{folder}/{BYTECODE}" for root in (source_root, target_root))
        for name in names_in(source):
            module = f"{folder}/{name.partition('.')[0]}.py".removeprefix("/")
            if module not in modules:
                continue
            with suppress(OSError):
                os.makedirs(target, exist_ok=True)
                if REWRITTEN not in name:
                    copy_file(f"{source}/{name}", f"{target}/{name}")
                    continue
                with open(f"{source}/{name}", "rb") as file:
                    data = moved(file.read(), f"{source_root}/{module}", f"{target_root}/{module}")
                if data:
                    with open(f"{target}/{name}", "xb") as file:
                        file.write(data)


def moved(code: bytes, old: str, new: str) -> bytes | None:
    """Gives marshalled code with another file name; None if it was compiled elsewhere.

    Python corrects that name as it loads its own bytecode, and pytest does not. The code may be of
    any Python, so it is not unmarshalled here.
    """
    before, after = os.fsencode(old), os.fsencode(new)
    starts = [_start(LONG_STRINGS, struct.pack("<I", len(before)))]
    if len(before) < 256:
        starts.append(_start(SHORT_STRINGS, bytes([len(before)])))

    def rename(found: re.Match[bytes]) -> bytes:
        kind = UNICODE | (found[0][0] & REFERRED_TO)
        return struct.pack("<BI", kind, len(after)) + after

    renamed, count = re.subn(b"(?:%b)%b" % (b"|".join(starts), re.escape(before)), rename, code)
    return renamed if count else None


def _start(kinds: bytes, length: bytes) -> bytes:
    flagged = bytes(kind | REFERRED_TO for kind in kinds)
    return b"[%b]%b" % (kinds + flagged, re.escape(length))


def remove_bytecode(path: str) -> None:
    """Removes what was compiled from a file, since its next content may have the same stamp."""
    folder, name = os.path.split(path)
    cache = f"{folder}/{BYTECODE}"
    if name.endswith(".py") and not os.path.islink(cache):
        for compiled in names_in(cache):
            if compiled.startswith(name.removesuffix("py")):
                with suppress(OSError):
                    os.unlink(f"{cache}/{compiled}")
