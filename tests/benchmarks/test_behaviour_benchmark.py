import json
import subprocess
import sys

import yaml

from benchmarks.behaviour.__main__ import main
from benchmarks.behaviour.scoring import summary
from benchmarks.commits.cases import load_cases
from tests.support.repo import Repo

GOOD = "def total(prices):\n    return sum(prices)\n"
TEST = "from shop import total\n\n\ndef test_total():\n    assert total([1, 2]) == 3\n"


def test_a_proof_that_the_fix_mends_shows_the_bug(tmp_path, capsys):
    repo = Repo.create(tmp_path / "app/repo")
    repo.commit({"shop.py": GOOD, "tests/test_shop.py": TEST})
    bug = repo.commit({"shop.py": GOOD.replace("(prices)\n", "(prices) if len(prices) else 0\n")})
    fix = repo.commit({"shop.py": GOOD})
    subprocess.run(
        [sys.executable, "-m", "venv", "--without-pip", tmp_path / "app/env"], check=True
    )
    facts = {"fix": fix, "test": "tests/test_shop.py", "before": "passes", "what": "A length."}
    project = {
        "name": "app",
        "repository": "example/app",
        "language": "python",
        "command": "python -m pytest -q tests",
        "cases": [{"commit": bug, "kind": "bug", "lines": 2, "bug": facts}],
    }
    (tmp_path / "cases.yaml").write_text(yaml.safe_dump([project]))
    results = tmp_path / "results.jsonl"
    words = [str(tmp_path), str(results), "--list", str(tmp_path / "cases.yaml"), "--no-tests"]

    assert main(words) == 0
    assert "Bugs: 1 of 1 shown (1 by running, 0 by label)" in capsys.readouterr().out
    assert main(words) == 0
    assert json.loads(results.read_text())["mended"] == [0]


def test_the_summary_counts_each_kind_of_commit():
    cases = [load_cases(kinds=(kind,))[0] for kind in ("bug", "other", "refactoring")]
    row = {"cpu": 1, "functions": 3, "compared": 2, "variants": 9, "gaps": ["f"], "mended": []}
    rows = {case.name: {**row, "findings": [{"rule": "behaviour/raises"}]} for case in cases}

    lines = summary(cases, rows, [cases[0].name])

    assert "Bugs: 1 of 1 shown (0 by running, 1 by label)" in lines
    assert "Other commits with behaviour/raises: 1 of 1" in lines
    assert "Refactorings: 0 of 1 compared in whole, 1 in part" in lines
