"""A folder of prepared checkouts, made from a model-written pair."""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import yaml

from benchmarks.commits.cases import load_cases
from benchmarks.review.cases import load_pairs
from tests.support.repo import Repo

PAIR = load_pairs()[0]
FIX_MESSAGE = "Fix what the last commit broke"


@dataclass
class Prepared:
    folder: Path
    file: Path  # the list of cases

    def case(self, kind):
        (case,) = load_cases(self.file, kinds=(kind,))
        return case


def prepare(folder):
    """Makes a project with one buggy commit, its fix, and the same change without the bug."""
    repo = Repo.create(folder / "app/repo")
    base = repo.commit(_encoded(PAIR.base))
    buggy, correct = (_encoded(case.files) for case in PAIR.cases)
    bug = _commit(repo, buggy, PAIR.need)
    fix = _commit(repo, correct | _encoded(PAIR.hidden_tests), FIX_MESSAGE)
    repo.git("switch", "--quiet", "--create", "other", base)
    other = _commit(repo, correct, PAIR.need)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "app/env"], check=True)

    facts = {"fix": fix, "test": "tests/test_hidden.py", "before": "passes", "what": PAIR.bug.what}
    project = {
        "name": "app",
        "repository": "example/app",
        "language": "python",
        "command": "python -m pytest -q tests",
        "cases": [
            {"commit": bug, "kind": "bug", "lines": 20, "bug": facts},
            {"commit": other, "kind": "other", "lines": 10},
        ],
    }
    (folder / "cases.yaml").write_text(yaml.safe_dump([project]))
    return Prepared(folder, folder / "cases.yaml")


def _commit(repo, files, message):
    repo.stage(files)
    repo.git("commit", "--quiet", "--message", message)
    return repo.git("rev-parse", "HEAD")


def _encoded(files):
    return {path: text.encode() for path, text in files.items()}
