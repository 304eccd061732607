"""Runs ty, narrowed to a few rules, and reads what it prints."""

import json
import os
import re
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from zoro import IncompleteError
from zoro.plugins.unknown.modules import Modules

RULES = (
    *(
        "import-not-found",
        "missing-module-member",
        "missing-attribute",
        "possibly-missing-submodule",
    ),
    *("unknown-argument", "positional-only-parameter-as-kwarg", "no-matching-overload"),
    *("missing-argument", "too-many-positional-arguments"),
)
OLDEST, NEWEST = (3, 7), (3, 15)
MAX_FILES = 2000  # in one run, which bounds its memory and its command
MAX_SPLITS = 40
SECONDS = 600
_STAR = re.compile(rb"import[\s\\]*\*")
_HEAD = re.compile(
    r"(?m)^(?:error|warning|fatal)\[([\w-]+)\]: (.*)\n(?: *--> ((?s:.*?)):(\d+):(\d+)\n)?"
)


class Diagnostic(NamedTuple):
    rule: str
    message: str
    path: str
    line: int
    column: int
    details: str  # the source lines and the notes below the message

    @property
    def place(self) -> tuple[int, int]:
        return self.line, self.column


Result = list[Diagnostic] | IncompleteError


class _CrashError(IncompleteError):
    """One of the files may be the cause."""


def diagnose(paths: Sequence[str], modules: Modules, version: tuple[int, int]) -> dict[str, Result]:
    """For each file, what ty found or why it could not look. A run that crashes is split."""
    results: dict[str, Result] = {}
    waiting = [paths[start : start + MAX_FILES] for start in range(0, len(paths), MAX_FILES)]
    splits = 0
    while waiting:
        part = waiting.pop()
        try:
            results |= _by_file(
                part, _run(part, modules, min(max(version, OLDEST), NEWEST)), modules.view
            )
        except IncompleteError as error:
            if isinstance(error, _CrashError) and len(part) > 1 and splits < MAX_SPLITS:
                waiting += [part[: len(part) // 2], part[len(part) // 2 :]]
                splits += 1
            else:
                results |= dict.fromkeys(part, error)
    return results


def _run(paths: Sequence[str], modules: Modules, version: tuple[int, int]) -> str:
    with TemporaryDirectory(prefix=f"zoro-tmp-{os.getpid()}-") as scratch:
        # An environment that shows ty what the project's Python sees. Given none, it would take
        # Zoro's.
        site = Path(scratch, "lib/python{}.{}/site-packages".format(*version))
        site.mkdir(parents=True)
        (site / "project.pth").write_bytes(os.fsencode("\n".join(map(str, modules.sites))))
        Path(scratch, "ty.toml").write_text(_settings(modules, scratch, version), "utf-8")
        options = (
            "--config-file",
            f"{scratch}/ty.toml",
            "--project=.",
            "--color=never",
            "--no-progress",
        )
        command = [_binary(), "check", *options, *(f"./{path}" for path in paths)]
        env = {"XDG_CONFIG_HOME": scratch, "XDG_CACHE_HOME": scratch}
        try:
            done = subprocess.run(
                command,
                cwd=modules.view,
                env=env,
                capture_output=True,
                timeout=SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise IncompleteError(
                f"ty did not finish in {SECONDS} seconds", cause="timeout"
            ) from None
    output, said = os.fsdecode(done.stdout), " ".join(os.fsdecode(done.stderr).split())[:300]
    if done.returncode in (0, 1):
        return output
    crashed = done.returncode < 0 or done.returncode == 101 or _HEAD.search(output)
    reason = f"ty ended with status {done.returncode}: {said}"
    raise _CrashError(reason, cause="crashed") if crashed else IncompleteError(reason)


def _binary() -> str:
    try:
        from ty import find_ty_bin

        return str(find_ty_bin())
    except (ImportError, FileNotFoundError) as error:
        raise IncompleteError(
            "ty is not installed. Install Zoro again.", cause="missing"
        ) from error


def _settings(modules: Modules, python: str, version: tuple[int, int]) -> str:
    """These take the place of the project's own, which so cannot loosen the rules."""
    has_star = any(_STAR.search(source.data) for source in modules.texts.at_hand.values())
    settings = {
        "environment.python": python,
        "environment.python-version": "{}.{}".format(*version),
        "environment.python-platform": "all",
        "environment.root": [str(root) for root in modules.roots],
        "analysis.respect-type-ignore-comments": False,
        "rules.all": "ignore",
        **{f"rules.{rule}": "error" for rule in RULES},
        # ruff finds undefined names itself, except after `import *`.
        "rules.unresolved-reference": "error" if has_star else "ignore",
    }
    return "".join(
        f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in settings.items()
    )


def _by_file(paths: Sequence[str], output: str, view: Path) -> dict[str, Result]:
    found: dict[str, list[Diagnostic]] = {path: [] for path in paths}
    for diagnostic in _diagnostics(output):
        if diagnostic.rule in ("io", "panic"):
            raise _CrashError(
                f"ty could not read it: {diagnostic.message.replace(f'{view}/', '')}",
                cause="crashed",
            )
        if diagnostic.rule in RULES and diagnostic.path not in found:
            raise _CrashError(
                f"ty reported on {diagnostic.path}, which it was not given", cause="crashed"
            )
        if diagnostic.rule != "missing-attribute" or diagnostic.message.startswith(
            "Module "
        ):  # most are of objects
            found.get(diagnostic.path, []).append(diagnostic)
    return dict(found)


def _diagnostics(output: str) -> Iterator[Diagnostic]:
    heads = list(_HEAD.finditer(output))
    for head, end in zip(heads, [*(head.start() for head in heads[1:]), len(output)], strict=False):
        rule, message, path, line, column = head.groups("0")
        yield Diagnostic(rule, message, path, int(line), int(column), output[head.end() : end])
