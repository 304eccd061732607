"""Reads files from git's objects, one at a time."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from zoro.languages.source import Source
from zoro.workspace.contents import Withheld, read_source
from zoro.workspace.git import Git, git_error

ASKED_AT_ONCE = 100  # so few ids fit in any pipe, so that asking never blocks


def read_blobs(git: Git, files: Iterable[tuple[str, str]]) -> Iterator[Source]:
    """Gives the source of each pair of a path and an id, in their order."""
    waiting = deque(files)
    while waiting:
        yield from _read_until_withheld(git, waiting)


def _read_until_withheld(git: Git, waiting: deque[tuple[str, str]]) -> Iterator[Source]:
    """Ending git is the one way to skip the rest of a file that is too large."""
    with git.spawn("cat-file", "--batch") as process:
        assert process.stdin and process.stdout
        try:
            while asked := list(islice(waiting, ASKED_AT_ONCE)):
                process.stdin.write("".join(f"{blob}\n" for _, blob in asked).encode())
                process.stdin.flush()
                for path, blob in asked:
                    size = process.stdout.readline().rstrip().rpartition(b" ")[2]
                    if not size.isdigit():
                        raise git_error(
                            f"git lacks the object {blob}, for {path}. "
                            "Fetch it: git fetch --refetch"
                        )
                    source = read_source(path, int(size), process.stdout)
                    if not isinstance(source, Withheld) and process.stdout.read(1) != b"\n":
                        raise git_error(f"git could not read the object {blob}, for {path}")
                    waiting.popleft()
                    yield source
                    if isinstance(source, Withheld):
                        return
        finally:
            process.kill()
