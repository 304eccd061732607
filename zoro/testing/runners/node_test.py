"""`node --test`, which also runs the single files of any JavaScript project."""

import posixpath
import re
from collections.abc import Mapping, Sequence

from zoro.core.digest import digest
from zoro.languages.paths import folders_above
from zoro.testing.runners.npm import scripts_behind
from zoro.testing.runners.runner import Package, Runner
from zoro.workspace.change import Snapshot

SUFFIXES = (".js", ".mjs", ".cjs")
JAVASCRIPT = re.compile(
    r"""\brequire\(["']|^\s*import\b.*\bfrom\s+["']|["']node:|^\s*(test|it|describe)\(["'`]""", re.M
)
PYTHON_TEST = re.compile(r"^\s*(async )?def test", re.M)
MODULE_SYNTAX = re.compile(r"""^\s*(import\s*[\w{*"']|export\s)""", re.M)
RELATIVE_IMPORT = re.compile(r"""(?:from|import|require)\s*\(?\s*["'](\.\.?(?:/[^"']*)?)["']""")
ENDINGS = ("", *SUFFIXES, ".json", ".ts", "/index.js", "/package.json")


class NodeTest(Runner):
    def find_command(self, package: Package) -> str | None:
        sources = package.files.sources(path for path in package.tests if path.endswith(SUFFIXES))
        return "node --test" if any("node:test" in source.text for source in sources) else None

    def variables(self, command: str, files: Snapshot) -> Mapping[str, str]:
        scripts = "\n".join([command, *scripts_behind(command, files)])
        if not re.search(r"\s--test\b", scripts):  # Node before 18 refuses the options
            return {}
        options = ['--test-reporter="$ZORO_PROBES/node_reporter.cjs"']
        options.append("--test-reporter-destination=stdout")
        # Node wants as many destinations as reporters, unless there is only one reporter.
        if "--test-reporter" in scripts and "--test-reporter-destination" not in scripts:
            options.append("--test-reporter-destination=stdout")
        return {"NODE_OPTIONS": " ".join(["$NODE_OPTIONS", *options])}

    def runs_alone(self, path: str) -> bool:
        return path.endswith(SUFFIXES)

    def commands_for(self, python: str, files: Sequence[str]) -> Sequence[Sequence[str]]:
        return [["node", "--test", *files]]

    def place(self, package: Package, code: str, near: str | None) -> str | None:
        if PYTHON_TEST.search(code) or not JAVASCRIPT.search(code):
            return None
        suffix = "mjs" if MODULE_SYNTAX.search(code) else "cjs"
        name = f"counterexample_{digest(code)[:8]}.test.{suffix}"
        return posixpath.join(_best_folder(package, code, near), name)


def _best_folder(package: Package, code: str, near: str | None) -> str:
    """Gives the first likely folder from which the relative imports lead to files."""
    likely = [package.base, *folders_above(near or "")]

    def found(folder: str) -> int:
        targets = (posixpath.join(folder, name) for name in RELATIVE_IMPORT.findall(code))
        return sum(
            any(posixpath.normpath(target + ending) in package.files.ids for ending in ENDINGS)
            for target in targets
        )

    return max([*likely, *(posixpath.join(folder, "test") for folder in likely)], key=found)
