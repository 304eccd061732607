"""Chooses where in the project a counterexample goes, so that its imports and fixtures are found."""

import posixpath
import re
from pathlib import PurePosixPath

from zoro.core.digest import digest
from zoro.testing.discovery import PYTHON_TEST
from zoro.workspace.change import Snapshot

JAVASCRIPT = re.compile(
    r"""\brequire\(["']|^\s*import\b.*\bfrom\s+["']|["']node:|^\s*(test|it|describe)\(["'`]""", re.M
)
PYTHON = re.compile(r"^\s*(async )?def test", re.M)
MODULE_SYNTAX = re.compile(r"""^\s*(import\s*[\w{*"']|export\s)""", re.M)
RELATIVE_IMPORT = re.compile(r"""(?:from|import|require)\s*\(?\s*["'](\.\.?(?:/[^"']*)?)["']""")
ENDINGS = ("", ".js", ".cjs", ".mjs", ".json", ".ts", "/index.js", "/package.json")


def place(snapshot: Snapshot, code: str, near: str | None, base: str) -> str:
    name = f"counterexample_{digest(code)[:8]}"
    if PYTHON.search(code) or not JAVASCRIPT.search(code):
        return posixpath.join(_python_folder(snapshot, code, near, base), f"test_{name}.py")
    suffix = "mjs" if MODULE_SYNTAX.search(code) else "cjs"
    return posixpath.join(_node_folder(snapshot, code, near, base), f"{name}.test.{suffix}")


def import_roots(snapshot: Snapshot, near: str | None, base: str) -> list[str]:
    """The folders from which a model may think the file is imported: all above it that are no package."""
    above = [_name(folder) for folder in PurePosixPath(near).parents] if near else []
    return [
        base,
        *(folder for folder in above if posixpath.join(folder, "__init__.py") not in snapshot.ids),
    ]


def _python_folder(snapshot: Snapshot, code: str, near: str | None, base: str) -> str:
    """Of the folders with tests, the one whose conftest files define most of what the code names."""
    tests = [path for path in snapshot.ids if path.startswith(base) and PYTHON_TEST.search(path)]
    conftests = {
        posixpath.dirname(source.path): set(re.findall(r"\bdef (\w+)", source.text))
        for source in snapshot.sources(snapshot.named("conftest.py"))
    }
    arguments = set(
        re.findall(r"\w+", " ".join(re.findall(r"(?:def \w+|usefixtures)\(([^)]*)\)", code)))
    )
    own = {
        posixpath.dirname(path)
        for path in tests
        if near and path.endswith(f"test_{posixpath.basename(near)}")
    }

    def merit(folder: str) -> tuple[int, bool, int, int]:
        chain = [folder, *map(_name, PurePosixPath(folder).parents)]
        fixtures = {name for above in chain for name in conftests.get(above, ())}
        shared = len(posixpath.commonpath([folder, near or ""]))
        return len(arguments & fixtures), folder in own, shared, -folder.count("/")

    folders = {
        *map(posixpath.dirname, tests),
        *(folder for folder in conftests if f"{folder}/".startswith(base)),
    }
    return max(sorted(folders), key=merit, default=base)


def _node_folder(snapshot: Snapshot, code: str, near: str | None, base: str) -> str:
    """The first likely folder from which the relative imports lead to files."""
    beside = [_name(folder) for folder in PurePosixPath(near).parents] if near else []
    folders = [base, *beside, *(posixpath.join(folder, "test") for folder in (base, *beside))]

    def found(folder: str) -> int:
        targets = (posixpath.join(folder, name) for name in RELATIVE_IMPORT.findall(code))
        return sum(
            any(posixpath.normpath(target + end) in snapshot.ids for end in ENDINGS)
            for target in targets
        )

    return max(folders, key=found)


def _name(folder: PurePosixPath) -> str:
    return "/".join(folder.parts)
