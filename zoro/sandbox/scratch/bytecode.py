"""Python's bytecode in the copy. Compiling a large project takes longer than copying it."""

import os
import struct
from contextlib import suppress
from itertools import product
from pathlib import Path

from zoro.sandbox.scratch.files import BYTECODE, Mark, copy_file, mark, names_in

REWRITTEN = "-pytest-"  # in the name of what pytest compiled
# The codes with which marshal starts a string, whose length then takes one byte or four.
SHORT_STRINGS, LONG_STRINGS = b"zZ", b"aAtu"
UNICODE, REFERRED_TO = ord("u"), 0x80


def copy_bytecode(source_root: str, target_root: str, modules: set[str]) -> dict[str, Mark]:
    """Copies what the project has for these files, which must keep their size and time.

    Gives the marks of the bytecode that would serve at another place too.
    """
    marks = {}
    for folder in {module.rpartition("/")[0] for module in modules}:
        cache = f"{folder}/{BYTECODE}".removeprefix("/")
        for name in names_in(f"{source_root}/{cache}"):
            module = f"{folder}/{name.partition('.')[0]}.py".removeprefix("/")
            source, target = f"{source_root}/{cache}/{name}", f"{target_root}/{cache}/{name}"
            if module not in modules:
                continue
            with suppress(OSError):
                if not os.path.exists(target):
                    os.makedirs(f"{target_root}/{cache}", exist_ok=True)
                    _copy(source, target, f"{source_root}/{module}", f"{target_root}/{module}")
                if REWRITTEN not in name:
                    marks[f"{cache}/{name}"] = mark(os.lstat(target))
    return marks


def _copy(source: str, target: str, old_module: str, new_module: str) -> None:
    if REWRITTEN not in os.path.basename(source):
        copy_file(source, target)
    elif code := moved(Path(source).read_bytes(), old_module, new_module):
        Path(target).write_bytes(code)


def moved(code: bytes, old: str, new: str) -> bytes | None:
    """Gives marshalled code with another file name; None if it was compiled elsewhere.

    Python corrects that name as it loads its own bytecode, and pytest does not. The code may be of
    any Python, so it is not unmarshalled here.
    """
    before, after = os.fsencode(old), os.fsencode(new)
    lengths = [(LONG_STRINGS, struct.pack("<I", len(before)))]
    if len(before) < 256:
        lengths.append((SHORT_STRINGS, bytes([len(before)])))
    renamed = code
    for kinds, length in lengths:
        if length + before in code:
            for kind, flag in product(kinds, (0, REFERRED_TO)):
                string = struct.pack("<BI", UNICODE | flag, len(after)) + after
                renamed = renamed.replace(bytes([kind | flag]) + length + before, string)
    return renamed if renamed != code or old == new else None


def remove_bytecode(path: str) -> None:
    """Removes what was compiled from a file, since its next content may have the same stamp."""
    folder, name = os.path.split(path)
    cache = f"{folder}/{BYTECODE}"
    if name.endswith(".py") and not os.path.islink(cache):
        for compiled in names_in(cache):
            if compiled.startswith(name.removesuffix("py")):
                with suppress(OSError):
                    os.unlink(f"{cache}/{compiled}")
