"""The few git commands that Zoro needs. All are plumbing, and none writes."""

import io
import os
import subprocess
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from zoro.core.errors import IncompleteError
from zoro.workspace.folders import Layout

REGULAR = "100"  # how the mode of a file starts, unlike that of a link or a submodule
LOCATION_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")


class Index(NamedTuple):
    ids: dict[str, str]
    layout: Layout
    unwatched: frozenset[
        str
    ]  # assume-unchanged and skip-worktree files, whose edits git does not report
    conflicted: frozenset[str]


class Git(NamedTuple):
    root: Path
    git_dir: Path
    common_dir: Path
    index_file: Path  # under `commit -a` and `commit PATH` this is not the usual one

    @classmethod
    def find(cls, start: Path) -> "Git | None":
        """The repository around a folder; None when there is none."""
        env = dict(os.environ)
        if not any((folder / ".git").exists() for folder in (start, *start.parents)):
            if "GIT_DIR" not in env:
                return None
        elif "GIT_WORK_TREE" not in env:
            env.pop(
                "GIT_DIR", None
            )  # a linked worktree's hook sets it, which makes any folder look like the root
        places = ["--show-toplevel", "--git-dir", "--git-common-dir", "--git-path", "index"]
        answer = _start(["rev-parse", "--path-format=absolute", *places], start, env)()
        return cls(*map(Path, os.fsdecode(answer).splitlines()))

    def run(self, *args: str, stdin: bytes = b"", accept: Sequence[int] = (0,)) -> bytes:
        return _start(args, self.root, self._environment(), stdin, accept)()

    def records(self, *args: str, accept: Sequence[int] = (0,)) -> list[str]:
        """The output of a command that was given `-z`."""
        return self.start_records(*args, accept=accept)()

    def start_records(self, *args: str, accept: Sequence[int] = (0,)) -> Callable[[], list[str]]:
        """So that the caller can do something else while git works."""
        output = _start(args, self.root, self._environment(), accept=accept)
        return lambda: os.fsdecode(output()).split("\0")[:-1]

    def _environment(self) -> dict[str, str]:
        place = {
            "GIT_DIR": self.git_dir,
            "GIT_WORK_TREE": self.root,
            "GIT_INDEX_FILE": self.index_file,
        }
        inherited = {
            name: value for name, value in os.environ.items() if not name.endswith("_PATHSPECS")
        }
        return inherited | {name: str(path) for name, path in place.items()}

    def resolve(self, ref: str) -> str | None:
        found = self.run(
            "rev-parse",
            "--verify",
            "--quiet",
            "--end-of-options",
            f"{ref}^{{commit}}",
            accept=(0, 1),
        )
        return found.decode().strip() or None

    def commit(self, ref: str) -> str:
        if found := self.resolve(ref):
            return found
        branch = ref.removeprefix("origin/")
        target = f"{branch}:refs/remotes/{ref}" if branch != ref else ref
        remedy = (
            "git fetch --unshallow" if "~" in ref or "^" in ref else f"git fetch origin {target}"
        )
        raise IncompleteError(
            f"git does not know `{ref}`. Check the name, or fetch it: {remedy}", "git", "git"
        )

    def merge_base(self, ref: str, heads: Sequence[str]) -> str:
        if (
            found := self.run("merge-base", self.commit(ref), *heads, accept=(0, 1))
            .decode()
            .strip()
        ):
            return found
        raise IncompleteError(
            f"No commit here is common to `{ref}` and this branch. In a shallow clone, fetch the history: "
            "git fetch --unshallow (`fetch-depth: 0` on GitHub, `GIT_DEPTH: 0` on GitLab)",
            "git",
            "git",
        )

    def parents(self) -> list[str]:
        """Of the commit that is being made: none for the first, several in a merge."""
        head = self.resolve("HEAD")
        if not head and not self.run("symbolic-ref", "--quiet", "HEAD", accept=(0, 1)):
            raise IncompleteError("HEAD names no commit that git can read", "git", "git")
        merge_head = self.git_dir / "MERGE_HEAD"
        return (
            [head, *(merge_head.read_text().split() if merge_head.exists() else [])] if head else []
        )

    def tree(self, commit: str, index: Index) -> dict[str, str]:
        """The ids of a commit's files. git skips the folders that it knows to be the same in the index."""
        fields = self.records(
            "diff-index", "--cached", "-z", "--raw", "--no-abbrev", "--no-renames", commit, "--"
        )
        ids = dict(index.ids)
        for head, path in zip(fields[::2], fields[1::2], strict=True):
            mode, _, blob, *_ = head[1:].split()
            if mode.startswith(REGULAR):
                ids[path] = blob
            else:
                ids.pop(path, None)
        return ids

    def read_index(self) -> Index:
        records = self.records(
            "ls-files", "-z", "--stage", "-v"
        )  # a tag, the mode, the id, the stage and the path
        start = records[0].index("\t") + 1 if records else 0
        ids = {
            record[start:]: record[9 : start - 3]
            for record in records
            if record.startswith(REGULAR, 2)
        }
        unusual = [record for record in records if record[0] != "H" or record[start - 2] != "0"]
        unwatched = (
            record[start:]
            for record in unusual
            if record[0] != "H" and record.startswith(REGULAR, 2)
        )
        conflicted = (record[start:] for record in unusual if record[start - 2] != "0")
        return Index(ids, Layout(self.root, ids), frozenset(unwatched), frozenset(conflicted))

    def blobs(self, ids: Sequence[str]) -> Iterator[bytes]:
        output = io.BytesIO(
            self.run("cat-file", "--batch", stdin="".join(f"{blob}\n" for blob in ids).encode())
        )
        for blob in ids:
            size = output.readline().split()[-1]
            if not size.isdigit():
                raise IncompleteError(
                    f"git lacks the object {blob}. Fetch it: git fetch --refetch", "git", "git"
                )
            yield output.read(int(size))
            output.read(1)

    def through_links(self, commit: str, path: str) -> bytes | None:
        """The content that a path leads to within a commit; None when it leads to no file there."""
        asked = os.fsencode(f"{commit}:{path}\n")
        head, _, rest = self.run(
            "cat-file", "--batch=%(objecttype)", "--follow-symlinks", stdin=asked
        ).partition(b"\n")
        return rest[:-1] if head == b"blob" and "\n" not in path else None

    def state_files(self) -> list[Path]:
        """The files that decide what is staged, what HEAD is and what is ignored."""
        head = self.git_dir / "HEAD"
        branch = os.fsdecode(head.read_bytes()).removeprefix("ref: ").strip()
        shared = (branch, "packed-refs", "reftable", "config", "info/exclude")
        user = Path(os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config"), "git")
        excludes = self.run(
            "config", "--path", "--default", str(user / "ignore"), "core.excludesFile"
        )
        return [
            *(head, self.index_file, self.git_dir / "MERGE_HEAD", self.git_dir / "reftable"),
            *(self.common_dir / name for name in shared),
            *(
                user / "config",
                Path(os.path.expanduser("~/.gitconfig")),
                self.root / os.fsdecode(excludes).strip(),
            ),
        ]


def _start(
    args: Sequence[str],
    cwd: Path,
    env: dict[str, str],
    stdin: bytes = b"",
    accept: Sequence[int] = (0,),
) -> Callable[[], bytes]:
    """Starts git, and gives the function that waits for its output."""
    command, pipe = ["git", "--no-optional-locks", *args], subprocess.PIPE
    try:
        process = subprocess.Popen(command, cwd=cwd, env=env, stdin=pipe, stdout=pipe, stderr=pipe)
    except OSError as error:
        raise IncompleteError(
            f"git could not be started: {error.strerror}. Install it.", "git", "missing"
        ) from error

    def output() -> bytes:
        out, complaint = process.communicate(stdin)
        if process.returncode not in accept:
            raise IncompleteError(
                f"git {args[0]} failed: {complaint.decode(errors='replace').strip()}", "git", "git"
            )
        return out

    return output
