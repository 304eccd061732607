"""Other tools on the planted mistakes, with credit for any code that bears on the mistake."""

import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.accuracy.common import TOOLS

CODES = {
    "ruff": {
        "code/elided": "F821,ERA001,FIX",
        "code/stub": "FIX,TD",
        "security/secret": "S105,S106,S107",
        "tests/no-assertion": "B015,B018,F631,PLR0124,PLR0133,PLW0129,S110,SIM222",
        "change/test-weakened": "B017,PT011,S110,SIM105,SIM222,ERA001,F811",
        "change/suppression-added": "PGH003,PGH004",
    },
    "bandit": {
        "security/secret": "B105,B106,B107",
        "tests/no-assertion": "B110",
        "change/test-weakened": "B110",
    },
    "pylint": {
        "code/unknown-import": "E0401,E0402,E0611",
        "code/unknown-member": "E1101,E0611,I1101",
        "code/unknown-argument": "E1123,E1120",
        "code/elided": "E0602,W0511",
        "code/stub": "W0511",
        "tests/no-assertion": "W0104,W0106,W0129,W0199,W1503,R0124,R0133,W0702,W0718",
        "change/test-weakened": "W0101,W0125,W1503,E0102,W0702,W0718",
        "change/suppression-added": "I0011,I0013",
    },
    "detect-secrets": {"security/secret": "all"},
}


def reported_lines(tool: str, rule: str, root: Path, path: str) -> list[int]:
    reads_file = tool == "detect-secrets" or path.endswith(
        (".py", ".ipynb") if tool == "ruff" else ".py"
    )
    return (
        _RUNNERS[tool](root, path, CODES[tool][rule]) if reads_file and rule in CODES[tool] else []
    )


def _ruff(root: Path, path: str, codes: str) -> list[int]:
    found = _output(
        root,
        "ruff",
        "check",
        "--isolated",
        "--no-cache",
        "--output-format=json",
        "--select",
        codes,
        path,
    )
    return [entry["location"]["row"] for entry in found]


def _bandit(root: Path, path: str, codes: str) -> list[int]:
    found = _output(root, "bandit", "--quiet", "--format=json", "--tests", codes, path)
    return [line for entry in found["results"] for line in entry["line_range"]]


def _pylint(root: Path, path: str, codes: str) -> list[int]:
    options = (
        f"--rcfile={os.devnull}",
        "--persistent=n",
        "--output-format=json",
        "--disable=all",
        f"--enable={codes}",
    )
    return [entry["line"] for entry in _output(root, "pylint", *options, path)]


def _detect_secrets(root: Path, path: str, codes: str) -> list[int]:
    found = _output(root, "detect-secrets", "scan", "--no-verify", path)
    return [entry["line_number"] for entries in found["results"].values() for entry in entries]


def _output(root: Path, tool: str, *arguments: str) -> Any:
    search_path = os.pathsep.join(
        map(str, [root, root / "src", *root.glob(".venv/lib/*/site-packages")])
    )
    environment = os.environ | ({"PYTHONPATH": search_path} if tool == "pylint" else {})
    return json.loads(
        subprocess.run(
            [TOOLS / tool, *arguments], cwd=root, env=environment, capture_output=True
        ).stdout
    )


_RUNNERS: dict[str, Callable[[Path, str, str], list[int]]] = {
    "ruff": _ruff,
    "bandit": _bandit,
    "pylint": _pylint,
    "detect-secrets": _detect_secrets,
}
