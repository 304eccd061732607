"""Stands in for `go test`: narrows the run as Zoro asks, and reports on each test.

Its arguments are the real `go` and that command's own. It runs on Zoro's Python.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
from typing import Any, NamedTuple

COPY = os.environ.get("ZORO_COPY", "")
# The flags that take no value, unless it comes after a `=`.
SWITCHES = re.compile(
    r"--?(test\.)?([acinvx]|artifacts|asan|benchmem|buildvcs|cover|failfast|fullpath|json"
    r"|linkshared|modcacherw|msan|race|short|trimpath|work)|.*=.*"
)
FOR_LISTING = ("tags", "mod", "modfile", "race")
RUNS_NO_TEST = ("c", "list", "h", "help", "n")
TEST = re.compile(r"^func\s+((?!TestMain\b)(?:Test|Fuzz|Example)(?![a-z])\w*)\s*\(", re.MULTILINE)
FIELDS = "ImportPath,Dir,Name,GoFiles,TestGoFiles,XTestGoFiles,TestImports,XTestImports,Deps"
MAX_RESTARTS = 20


class Package(NamedTuple):
    path: str  # by which it is imported
    files: list[str]
    tests: dict[str, str]  # the file of each test function
    starts_processes: bool


class Command:
    def __init__(self, go: str, words: list[str]) -> None:
        self.go = go
        self.flags: dict[str, list[str]] = {}
        self.patterns: list[str] = []
        self.tail: list[str] = []  # which goes to the test binary
        rest = iter(words)
        for word in rest:
            if word in ("-args", "--args"):
                self.tail = [word, *rest]
            elif word.startswith("-"):
                value = [] if SWITCHES.fullmatch(word) else [next(rest, "")]
                self.flags[word.lstrip("-").partition("=")[0]] = [word, *value]
            else:
                self.patterns.append(word)

    def listed(self, patterns: list[str], *options: str) -> list[dict[str, Any]]:
        flags = [word for name in FOR_LISTING for word in self.flags.get(name, ())]
        command = [self.go, "list", "-e", f"-json={FIELDS}", *flags, *options, *patterns]
        text = subprocess.run(command, capture_output=True, text=True).stdout
        entries = json.loads("[" + text.replace("}\n{", "},{") + "]")
        return [entry for entry in entries if "Dir" in entry]

    def packages(self, patterns: list[str]) -> list[Package]:
        return [_package(entry) for entry in self.listed(patterns)]

    def words(self, packages: list[Package], added: list[str]) -> list[str]:
        """Go's cache of results is left out, since only what Zoro ran itself counts."""
        dropped = ("failfast", "json")
        own = [word for name, words in self.flags.items() if name not in dropped for word in words]
        names_files = any(pattern.endswith(".go") for pattern in self.patterns)
        paths = self.patterns if names_files else [package.path for package in packages]
        return [self.go, "test", "-json", "-count=1", *paths, *own, *added, *self.tail]


def _package(entry: dict[str, Any]) -> Package:
    def files(key: str) -> list[str]:
        return [in_copy(os.path.join(entry["Dir"], name)) for name in entry.get(key, ())]

    tests = {}
    for file in files("TestGoFiles") + files("XTestGoFiles"):
        with open(file, encoding="utf-8", errors="replace") as source:
            tests.update(dict.fromkeys(TEST.findall(source.read()), file))
    imports = entry.get("TestImports", []) + entry.get("XTestImports", [])
    return Package(entry["ImportPath"], files("GoFiles"), tests, "os/exec" in imports)


def _steady_root() -> str:
    """Go's build cache goes by the folder, and the sandbox may show the copy at the project's."""
    original = os.environ.get("ZORO_PROJECT", "").partition("\n")[0]
    return original if os.path.isdir(original) and os.path.samefile(original, COPY) else COPY


ROOT = _steady_root()


def in_copy(text: str) -> str:
    return text.replace(f"{ROOT}/", f"{COPY}/")


def folder_for_go(file: str) -> str:
    return ROOT + os.path.dirname(file)[len(COPY) :]


def _related(command: Command, packages: list[Package], sources: list[str]) -> list[Package]:
    """Keeps the packages whose tests are built from one of the sources, or start a process."""
    folders = {folder_for_go(os.path.join(COPY, source)) for source in sources}
    entries = command.listed(command.patterns, "-deps", "-test")
    changed = {entry["ImportPath"] for entry in entries if entry["Dir"] in folders}
    affected = {
        entry["ImportPath"].removesuffix(".test")
        for entry in entries
        if changed.intersection([entry["ImportPath"], *entry.get("Deps", ())])
    }
    return [package for package in packages if package.path in affected or package.starts_processes]


def _wanted_tests(package: Package, selection: dict[str, Any]) -> list[str]:
    """A subtest stands for its whole function, and a shard has whole packages."""
    module = __import__("zoro_selection")
    only = {re.sub(r"(::\w+)/.*", r"\1", name) for name in selection["only"]}
    wanted = []
    for name, file in package.tests.items():
        test = module.id_of(file, name)
        is_ignored = any(module.is_named(test, pattern) for pattern in selection["ignore"])
        if not is_ignored and (not only or only & {test, module.relative(file)}):
            wanted.append(name)
    return wanted


def _choose(command: Command, selection: dict[str, Any]) -> list[Package]:
    packages = command.packages(command.patterns)
    if selection["related"] and all(path.endswith(".go") for path in selection["related"]):
        packages = _related(command, packages, selection["related"])
    if selection["shard"]:
        index, count = selection["shard"]
        crc32 = __import__("zlib").crc32
        packages = [each for each in packages if crc32(each.path.encode()) % count == index - 1]
    if selection["only"]:
        packages = [package for package in packages if _wanted_tests(package, selection)]
    return packages


def _take_counterexample(command: Command) -> list[Package]:
    """Gives its package, unless it is for another runner or another module."""
    probe = __import__("zoro_counterexample")
    paths = probe.waiting("go")
    if not paths or not command.listed([folder_for_go(paths[0])]):
        return []
    probe.take("go")
    command.patterns = [folder_for_go(paths[0])]
    for name in ("run", "skip", "coverprofile", "count"):
        command.flags.pop(name, None)
    return command.packages(command.patterns)


def _run(command: Command, packages: list[Package], selection: dict[str, Any]) -> int:
    records = __import__("zoro_records").Records()
    records.add(event="begin")
    reader = __import__("zoro_go_events").Reader(records, packages, "json" in command.flags)
    profile = __import__("zoro_go_lines").Profile(command, packages, selection, records.file)
    waiting = {package.path: _wanted_tests(package, selection) for package in packages}
    is_narrowed = bool(selection["only"] or selection["ignore"])
    status = 0
    for restart in range(MAX_RESTARTS):
        if not packages:
            break
        added = profile.flags()
        if (is_narrowed or restart) and "run" not in command.flags:
            names = sorted({name for package in packages for name in waiting[package.path]})
            added.append(f"-run=^({'|'.join(names)})$")
        words = command.words(packages, added)
        with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
            for line in process.stdout or ():
                reader.read(in_copy(line.decode(errors="replace")))
        status = status or process.returncode
        # A panic ends its package's process, and the tests after it must still run.
        crashed = reader.take_crashed()
        profile.read(is_whole=not crashed)
        for path in crashed:
            waiting[path] = [name for name in waiting[path] if (path, name) not in reader.ended]
        packages = [each for each in packages if each.path in crashed and waiting[each.path]]
        if "run" in command.flags:
            break
    profile.save(reader.ids)
    records.close()
    return 0 if reader.any_failed else status  # Zoro has the failures, and later steps must run


def main(go: str, *words: str) -> int:
    command = Command(go, list(words[1:]))
    folder = ROOT + os.getcwd()[len(COPY) :] if os.getcwd().startswith(COPY) else os.getcwd()
    os.chdir(folder)
    os.environ["PWD"] = folder
    with open(os.environ["ZORO_RESULTS"] + ".selection", encoding="utf-8") as file:
        selection = json.load(file)
    if "ZORO_COUNTEREXAMPLE" in os.environ:
        packages = _take_counterexample(command)
        return (_run(command, packages, selection) or 1) if packages else 0
    if command.flags.keys() & set(RUNS_NO_TEST) or not command.listed(command.patterns):
        os.execv(go, [go, *words])
    return _run(command, _choose(command, selection), selection)


if __name__ == "__main__":
    sys.modules["zoro_go"] = sys.modules[__name__]
    sys.exit(main(*sys.argv[1:]))
