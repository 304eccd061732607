"""The compilers and linters. Each gets a folder of numbered projects, to take them in one go."""

import json
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from benchmarks.heldout.cases import Case
from benchmarks.heldout.running import Outcome, node_packages, run, write
from zoro.core.errors import IncompleteError

Errors = Iterator[tuple[str, str]]  # a path that starts with its project's number, and a message
Rival = Callable[[Path, Path | None], Errors]

ESLINT_CONFIG = """
import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

export default [
  js.configs.recommended,
  ...ts.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { languageOptions: { globals: globals.%s } },
  { files: ["*/test/*.js"], languageOptions: { globals: globals.jest } },
];
"""


def new_errors(rival: Rival, cases: Sequence[Case], tools: Path | None) -> list[Outcome]:
    """The cases share a host, which is project 0."""
    projects = [cases[0].host.files, *(case.files for case in cases)]
    found: list[Counter[str]] = [Counter() for _ in projects]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        for number, files in enumerate(projects):
            write(folder / str(number), files)
        for path, message in rival(folder, tools):
            number, *inside = (folder / path).relative_to(folder).parts
            found[int(number)][f"{'/'.join(inside)}: {message}"] += 1
    added = (tuple(errors - found[0]) for errors in found[1:])
    return [Outcome("fail" if errors else "pass", details=errors) for errors in added]


def _projects(folder: Path) -> list[Path]:
    return sorted(folder.glob("[0-9]*"))


def _errors(command: Sequence[str | Path], folder: Path, pattern: str) -> Errors:
    done = run(command, folder)
    found = re.findall(pattern, done.stdout + done.stderr, re.MULTILINE)
    if done.returncode and not found:
        raise IncompleteError(f"{command[0]} failed: {done.stdout}{done.stderr}", "benchmark")
    return ((str(folder / path), message) for path, message in found)


def no_compiler(folder: Path, tools: Path | None) -> Errors:
    return iter(())


def tsc(folder: Path, tools: Path | None) -> Errors:
    (folder / "node_modules").symlink_to(node_packages(tools))
    command = ["node_modules/.bin/tsc", "--build", "--pretty", "false", *_projects(folder)]
    return _errors(command, folder, r"^(\d+/\S+)\(\d+,\d+\): error (.*)")


def eslint(folder: Path, tools: Path | None) -> Errors:
    (folder / "node_modules").symlink_to(node_packages(tools))
    is_module = json.loads((folder / "0/package.json").read_bytes()).get("type") == "module"
    write(folder, {"eslint.config.mjs": ESLINT_CONFIG % ("nodeBuiltin" if is_module else "node")})
    done = run(["node_modules/.bin/eslint", "--quiet", "-f", "json", *_projects(folder)], folder)
    if done.returncode > 1:
        raise IncompleteError(f"ESLint failed: {done.stderr}", "benchmark")
    for file in json.loads(done.stdout):
        for error in file["messages"]:
            yield file["filePath"], f"{error['ruleId']} {error['message']}"


def go(verb: str) -> Rival:
    def errors(folder: Path, tools: Path | None) -> Errors:
        for root in _projects(folder):
            command = ["go", verb, "-trimpath", "./..."]
            yield from _errors(command, root, r"(\S+\.go):\d+:\d+: (.*)")

    return errors


def javac(folder: Path, tools: Path | None) -> Errors:
    for root in _projects(folder):
        sources = root.glob("src/main/**/*.java")
        command = ["javac", "-J-XX:TieredStopAtLevel=1", "-d", "build", *sources]
        yield from _errors(command, root, r"^(\S+\.java):\d+: error: (.*)")


def pmd(folder: Path, tools: Path | None) -> Errors:
    """As Maven runs it: without the tests, with compiled classes, and failing on any violation."""
    run(["javac", "-d", "classes", *folder.glob("0/src/main/**/*.java")], folder).check_returncode()
    program = tools / "pmd/libexec/pmd/bin/pmd" if tools else "pmd"  # as conda-forge has it
    sources = ",".join(str(root / "src/main") for root in _projects(folder))
    command = [program, "check", "--no-progress", "-R", "rulesets/java/quickstart.xml"]
    command += ["--aux-classpath", "classes", "-d", sources]
    return _errors(command, folder, r"^(\S+\.java):\d+:\s+(.*)")


RIVALS: dict[str, dict[str, Rival]] = {
    "compiler": {"TypeScript": tsc, "JavaScript": no_compiler, "Go": go("build"), "Java": javac},
    "linter": {"TypeScript": eslint, "JavaScript": eslint, "Go": go("vet"), "Java": pmd},
}
