"""Gives a case a work tree of its own, from a folder of prepared checkouts.

The folder has, for each project:
    NAME/repo            a git repository that holds the commits
    NAME/env             a virtual environment with the packages, but not the project's code
    NAME/node_modules    the same, for TypeScript
    NAME/ignored         optional: files that a build would write, such as a version module
"""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from benchmarks.commits.cases import Case
from zoro.core.errors import UsageError


@dataclass(frozen=True)
class Checkout:
    root: Path
    parent: str  # for `--base`
    message: str


@contextmanager
def checkout(folder: Path, case: Case) -> Iterator[Checkout]:
    """The tree holds only the commit and its parent, so nothing in it tells of a later fix."""
    prepared = folder.resolve() / case.project.name
    if not (prepared / "repo").is_dir():
        raise UsageError(f"{prepared / 'repo'} is missing. Clone {case.project.repository} there.")
    # Beside the packages, since a hard link cannot leave its file system.
    with TemporaryDirectory(prefix=".tree-", dir=prepared.parent) as place:
        root = Path(place, case.project.name)
        root.mkdir()
        git(root, "init", "--initial-branch=main")
        git(root, "fetch", "--depth=2", "--no-tags", str(prepared / "repo"), case.commit)
        git(root, "reset", "--hard", case.commit)
        _add_ignored_files(prepared, root, case)
        yield Checkout(root, git(root, "rev-parse", "HEAD^"), git(root, "log", "-1", "--format=%B"))


def git(root: Path, *words: str) -> str:
    done = subprocess.run(["git", *words], cwd=root, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise UsageError(f"`git {' '.join(words)}` failed in {root}: {done.stderr.strip()}")
    return done.stdout.strip()


def _add_ignored_files(prepared: Path, root: Path, case: Case) -> None:
    (root / ".git/info").mkdir(exist_ok=True)
    (root / ".git/info/exclude").write_text("/.venv\n/node_modules\n/zoro.yaml\n__pycache__\n")
    policy = {"tests": {"command": case.command}}
    (root / "zoro.yaml").write_text(yaml.safe_dump(policy))
    if (prepared / "ignored").is_dir():
        shutil.copytree(prepared / "ignored", root, dirs_exist_ok=True)
    if case.project.language == "python":
        _add_environment(prepared / "env", root / ".venv", root / case.project.imports)
    else:
        _link_tree(prepared / "node_modules", root / "node_modules")


def _add_environment(shared: Path, own: Path, imports: Path) -> None:
    """Makes an environment in which the tree is installed editable."""
    _link_tree(shared, own)
    (site_packages,) = own.glob("lib/*/site-packages")
    (site_packages / "project.pth").write_text(f"{imports}\n")
    for script in (own / "bin").iterdir():
        if script.is_file() and not script.is_symlink():
            text = script.read_bytes().replace(bytes(shared), bytes(own))
            script.unlink()  # or the shared file would be written
            script.write_bytes(text)
            script.chmod(0o755)


def _link_tree(source: Path, target: Path) -> None:
    shutil.copytree(source, target, symlinks=True, copy_function=os.link)
