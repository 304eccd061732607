"""Repeats the last output of a `zoro check` when no file that decided it has changed since.

This runs before anything else is imported, so it uses only what Python has loaded anyway.
"""

import marshal
import os
import sys
import time
import zlib

from zoro.workspace.home import cache_folder
from zoro.workspace.stamps import Stamp, all_older, stamps, unchanged

STARTED = time.time_ns()
SLOTS = 64  # which bounds the folder's size
MAX_BYTES = 5_000_000
VARIABLES = (
    *("PATH", "HOME", "XDG_", "LANG", "LC_", "TERM", "NO_COLOR", "ZORO_", "GIT_", "PRE_COMMIT"),
    *("VIRTUAL_ENV", "CONDA_", "PYTHON", "NODE_", "JAVA_", "GO", "CGO_"),
    *("RUFF_", "TY_", "PYLINT", "MYPY", "ESLINT"),
)


def replay(argv: list[str]) -> int | None:
    """The exit status, or None when the command has to run."""
    if argv[:1] != ["check"]:
        return None
    try:
        key = _key(argv)
        with open(_file(key), "rb") as file:
            recorded_key, witnesses, output, status = marshal.loads(zlib.decompress(file.read()))
        if recorded_key != key or not unchanged(witnesses):
            return None
        sys.stdout.buffer.write(output)
        sys.stdout.flush()
    except (OSError, ValueError, EOFError, zlib.error):
        return None
    return int(status)


def record(argv: list[str], output: str, status: int, files: "set[str | os.PathLike[str]]") -> None:
    witnesses: dict[str, Stamp] = stamps(files)
    if not all_older(witnesses, STARTED):
        return
    key = _key(argv)
    data = zlib.compress(
        marshal.dumps((key, witnesses, output.encode("utf-8", "backslashreplace"), status)), 1
    )
    try:
        os.makedirs(os.path.dirname(_file(key)), mode=0o700, exist_ok=True)
        with open(_file(key), "wb") as file:  # zlib's checksum reveals a torn write
            file.write(data if len(data) <= MAX_BYTES else b"")
    except OSError:
        return


def _key(argv: list[str]) -> bytes:
    """The key is a hash, since a variable may hold a credential."""
    from _blake2 import blake2b  # hashlib would load OpenSSL

    variables = sorted(item for item in os.environ.items() if item[0].startswith(VARIABLES))
    call = (argv, os.getcwd(), sys.executable, __file__, sys.stdout.isatty(), variables)
    return blake2b(ascii(call).encode()).digest()


def _file(key: bytes) -> str:
    return os.path.join(cache_folder(), "outputs", str(key[0] % SLOTS))
