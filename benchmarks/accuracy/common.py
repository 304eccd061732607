"""What the three measurements share."""

import json
import os
import subprocess
import sys
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

import yaml

HERE = Path(__file__).parent
TOOLS = Path(sys.executable).parent
Json = dict[str, Any]


def run(folder: Path, *command: str | Path) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def pip(root: Path, *arguments: str) -> None:
    run(root, "uv", "pip", *arguments, "--quiet", "--no-config", "--python", ".venv")


def check(root: Path, *options: str) -> Json:
    """The report of the real command, with the project's own environment and the default policy."""
    environment = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    environment["ZORO_HOME"] = str(root.parent / "zoro-home")
    command = [TOOLS / "zoro", "check", "--format", "json", *options]
    done = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)
    if not done.stdout:
        raise RuntimeError(f"zoro gave no report in {root}: {done.stderr}")
    report = json.loads(done.stdout)
    for gap in report["unchecked"]:
        sys.stderr.write(
            f"unchecked: {root.name} {' '.join(options)} "
            f"{gap['check']} {gap['path']} {gap['reason']}\n"
        )
    return report


def verdict(subject: str, finding: Json) -> str:
    """Gives the label in verdicts.yaml. A finding that has none is shown, and is `unread`."""
    key = f"{subject} {finding['rule']} {finding['path']}"
    for pattern, label in _verdicts().items():
        if fnmatchcase(key, pattern) or fnmatchcase(f"{key}: {finding['message']}", pattern):
            return label.partition(",")[0]
    sys.stderr.write(f"unread: {key}:{finding['line']} {finding['message']}\n")
    return "unread"


@cache
def _verdicts() -> dict[str, str]:
    return yaml.safe_load((HERE / "verdicts.yaml").read_text("utf-8")) or {}


def print_table(header: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    header = list(header)
    for row in [header, ["---"] * len(header), *rows]:
        print("|", " | ".join(map(str, row)), "|")
    print()
