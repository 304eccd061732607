"""Runs git. Nothing here writes in the repository."""

import os
import subprocess
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from zoro.core.errors import IncompleteError
from zoro.workspace.contents import MAX_TEXT_BYTES

LOCATION_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")
# Past the threshold, git streams a file instead of loading it whole.
COMMAND = ("git", "--no-optional-locks", "-c", "core.bigFileThreshold=5m")
PLACES = ("--show-toplevel", "--git-dir", "--git-common-dir", "--git-path", "index")
SETTINGS = r"^filter\..*\.(clean|process)$|^core\.(attributes|excludes)file$"
NO_REPOSITORY = ("not a git repository", "invalid gitfile format")


def git_error(reason: str) -> IncompleteError:
    return IncompleteError(reason, "git", "git")


def user_settings_folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config"), "git")


class GitSettings(NamedTuple):
    files: tuple[Path, ...]  # of attributes and of ignored paths, which git reads besides the usual
    filters: frozenset[str]  # the names of those that are set up


class Git(NamedTuple):
    root: Path
    git_dir: Path
    common_dir: Path
    index_file: Path  # under `commit -a` and `commit PATH` this is not the usual one
    variables: Mapping[str, str] = {}

    @classmethod
    def find(cls, start: Path) -> "Git | None":
        """Gives the repository around a folder, or None. A stray `.git` makes no repository."""
        env = {**os.environ, "LC_ALL": "C"}
        markers = (folder / ".git" for folder in (start, *start.parents))
        if not any(os.path.isfile(path) or os.path.exists(path / "HEAD") for path in markers):
            if "GIT_DIR" not in env:
                return None
        elif "GIT_WORK_TREE" not in env:
            # A linked worktree's hook sets it, which makes any folder look like the root.
            env.pop("GIT_DIR", None)
        process = _spawn(["rev-parse", "--path-format=absolute", *PLACES], start, env)
        try:
            answer = _output(process, "rev-parse")
        except IncompleteError as error:
            if any(words in str(error) for words in NO_REPOSITORY):
                return None
            raise
        root, git_dir, common_dir, index_file = map(Path, os.fsdecode(answer).splitlines())
        return cls(root, git_dir, common_dir, index_file)

    def spawn(self, *args: str) -> subprocess.Popen[bytes]:
        """Starts git with pipes for all three streams."""
        env = {name: value for name, value in os.environ.items() if not name.endswith("_PATHSPECS")}
        env["GIT_DIR"] = str(self.git_dir)
        env["GIT_WORK_TREE"] = str(self.root)
        env["GIT_INDEX_FILE"] = str(self.index_file)
        return _spawn(args, self.root, {**env, **self.variables})

    def run(self, *args: str, stdin: bytes = b"", accept: Sequence[int] = (0,)) -> bytes:
        name = next(arg for arg in args if not arg.startswith("-") and "=" not in arg)
        return _output(self.spawn(*args), name, stdin, accept)

    def records(self, *args: str, stdin: bytes = b"", accept: Sequence[int] = (0,)) -> list[str]:
        """Gives the output of a command that was given `-z`."""
        return _split(self.run(*args, stdin=stdin, accept=accept))

    def start_records(self, *args: str, accept: Sequence[int] = (0,)) -> Callable[[], list[str]]:
        """Like `records`, but the caller can do something else while git works."""
        process = self.spawn(*args)
        return lambda: _split(_output(process, args[0], accept=accept))

    def start_reading_settings(self) -> Callable[[], GitSettings]:
        list_settings = self.start_records("config", "-z", "--get-regexp", SETTINGS, accept=(0, 1))

        def read() -> GitSettings:
            files, filters = [], set()
            for key, _, value in (record.partition("\n") for record in list_settings()):
                if value and key.startswith("core."):
                    files.append(self.root / os.path.expanduser(value))
                elif value:
                    filters.add(key.removeprefix("filter.").rpartition(".")[0])
            return GitSettings(tuple(files), frozenset(filters))

        return read

    def resolve(self, ref: str) -> str | None:
        options = ("--verify", "--quiet", "--end-of-options")
        found = self.run("rev-parse", *options, f"{ref}^{{commit}}", accept=(0, 1))
        return found.decode().strip() or None

    def commit(self, ref: str) -> str:
        if found := self.resolve(ref):
            return found
        if "~" in ref or "^" in ref:
            remedy = "git fetch --unshallow"
        elif ref.startswith("origin/"):
            remedy = f"git fetch origin {ref.removeprefix('origin/')}:refs/remotes/{ref}"
        else:
            remedy = f"git fetch origin {ref}"
        raise git_error(f"git does not know `{ref}`. Check the name, or fetch it: {remedy}")

    def merge_base(self, ref: str, heads: Sequence[str]) -> str:
        if found := self.run("merge-base", self.commit(ref), *heads, accept=(0, 1)):
            return found.decode().strip()
        raise git_error(
            f"No commit here is common to `{ref}` and this branch. In a shallow clone, fetch the "
            "history: git fetch --unshallow (`fetch-depth: 0` on GitHub, `GIT_DEPTH: 0` on GitLab)"
        )

    def parents(self) -> list[str]:
        """Gives those of the commit that is being made: none for the first, several in a merge."""
        if head := self.resolve("HEAD"):
            merge_head = self.git_dir / "MERGE_HEAD"
            return [head, *merge_head.read_text().split()] if merge_head.exists() else [head]
        if not self.run("symbolic-ref", "--quiet", "HEAD", accept=(0, 1)):
            raise git_error("HEAD names no commit that git can read")
        return []

    def through_links(self, commit: str, path: str) -> bytes | None:
        """Gives the content that a path leads to within a commit, or None if that is no file."""
        if "\n" in path:
            return None
        asked = os.fsencode(f"{commit}:{path}\n")
        answer = self.run("cat-file", "--batch-check", "--follow-symlinks", stdin=asked).split()
        if answer[1:2] != [b"blob"] or int(answer[2]) > MAX_TEXT_BYTES:
            return None
        return self.run("cat-file", "blob", answer[0].decode())

    def state_files(self) -> list[Path]:
        """Gives the usual files that say what is staged, ignored and filtered, and what HEAD is."""
        head = self.git_dir / "HEAD"
        branch = os.fsdecode(head.read_bytes()).removeprefix("ref: ").strip()
        shared = (branch, "packed-refs", "reftable", "config", "info/exclude", "info/attributes")
        user = user_settings_folder()
        return [
            *(head, self.index_file, self.git_dir / "MERGE_HEAD", self.git_dir / "reftable"),
            *(self.common_dir / name for name in shared),
            *(user / name for name in ("config", "ignore", "attributes")),
            Path(os.path.expanduser("~/.gitconfig")),
        ]


def _spawn(args: Sequence[str], cwd: Path, env: dict[str, str]) -> subprocess.Popen[bytes]:
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(
            [*COMMAND, *args], cwd=cwd, env=env, stdin=pipe, stdout=pipe, stderr=pipe
        )
    except OSError as error:
        reason = f"git could not be started: {error.strerror}. Install it."
        raise IncompleteError(reason, "git", "missing") from error


def _output(
    process: subprocess.Popen[bytes], name: str, stdin: bytes = b"", accept: Sequence[int] = (0,)
) -> bytes:
    output, complaint = process.communicate(stdin)
    if process.returncode not in accept:
        raise git_error(f"git {name} failed: {complaint.decode(errors='replace').strip()}")
    return output


def _split(output: bytes) -> list[str]:
    return os.fsdecode(output).split("\0")[:-1]
