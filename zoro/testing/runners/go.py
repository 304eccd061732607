"""`go test`. Its probe stands before `go` on the PATH, and reads `go test -json`."""

import posixpath
import re
import shlex
import shutil
from collections.abc import Mapping, Sequence

from zoro.languages.paths import folder_of, folders_above
from zoro.testing.runners.runner import Package, Runner, in_turn
from zoro.workspace.change import Change, Snapshot

FUNCTION = re.compile(r"^func (\w+)", re.M)
NOT_BUILT = re.compile(r"(^|/)(testdata|vendor|[._][^/]*)/")


class GoTest(Runner):
    title, probe, suffixes = "go test", "go", (".go",)
    how = (
        "Write a whole file in the package of the code, with only imports that it uses. "
        "Name each test after the claim, as in `TestMeanOfNoNumbers`."
    )
    language = re.compile(r"^func Test\w*\(", re.M)
    command_sign = re.compile(r"\bgo\s+test\b|\bgotestsum\b")
    building_seconds = 240

    def find_command(self, package: Package) -> str | None:
        """`./...` stops at the border of a module, so each has its own step."""
        tests = (path for path in package.tests if not NOT_BUILT.search(path))
        modules = {_module_of(path, package.files) for path in tests} - {None}
        folders = {(module or "")[len(package.base) :] for module in modules}
        steps = (
            f"(cd {shlex.quote(f'./{folder}')} && go test ./...)" if folder else "go test ./..."
            for folder in sorted(folders)
        )
        return in_turn(list(steps))

    def variables(self, command: str, files: Snapshot) -> Mapping[str, str]:
        return {"PATH": "$ZORO_PROBES/go_bin:$PATH"} if files.named("go.mod") else {}

    def related_sources(self, change: Change, base: str) -> Sequence[str]:
        """The probe asks Go which packages are built from them."""
        old = change.before.ids if change.before else {}
        edited = (path for path in change.paths if path in old and path in change.after.ids)
        sources = [path for path in edited if path.endswith(".go") and not NOT_BUILT.search(path)]
        return sources if len(sources) == len(change.paths) else ()

    def is_set_up_in(self, package: Package) -> bool:
        return f"{package.base}go.mod" in package.files.ids

    def obstacle(self) -> str:
        return "" if shutil.which("go") else "Go is not installed."

    def commands(self, package: Package, path: str) -> Sequence[str]:
        module = _module_of(path, package.files) or ""
        folder = posixpath.relpath(f"/{module}", f"/{package.base}")
        return [f"cd {shlex.quote(f'./{folder}')} && go test"]

    def place(self, package: Package, stem: str, code: str, near: str) -> str:
        """A test of another package, as through its API, goes where that package is."""
        named = re.search(r"^package (\w+?)(?:_test)?\s*$", code, re.M)
        sources = [near, *(path for path in package.files.ids if path.endswith(".go"))]
        if named:
            clause = re.compile(rf"^package {named[1]}\b", re.M)
            for path in (path for path in sources if not NOT_BUILT.search(path)):
                if (source := package.files.source(path)) and clause.search(source.text):
                    return f"{folder_of(path)}{stem}_test.go"
        return f"{folder_of(near)}{stem}_test.go"

    def fitted(self, package: Package, path: str, code: str) -> str:
        """A second test of one name would keep the whole package from building."""
        beside = (test for test in package.tests if folder_of(test) == folder_of(path))
        sources = package.files.sources(test for test in beside if test != path)
        taken = {name for source in sources for name in FUNCTION.findall(source.text)}
        mark = path.removesuffix("_test.go").rpartition("_")[2]
        for name in taken.intersection(FUNCTION.findall(code)) - {"init"}:
            code = re.sub(rf"(?<![\w.]){name}\b", f"{name}_{mark}", code)
        return code


def _module_of(path: str, files: Snapshot) -> str | None:
    return next((folder for folder in folders_above(path) if f"{folder}go.mod" in files.ids), None)
