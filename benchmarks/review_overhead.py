"""Zoro's own share of a review: python -m benchmarks.review_overhead

Three files change, and the mentor gives one counterexample. It is a server on loopback that
answers at once, so the whole of the command's time is Zoro's. Every run has new content, so
neither findings nor the reply come from the cache.
"""

import argparse
import os
import sys
import tempfile
from itertools import count
from pathlib import Path

from benchmarks.timing import Timed, medians
from tests.support.chat_server import ChatServer
from tests.support.repo import Repo

TARGET = 2
TEST_RUNS = 3  # the suite once, and the counterexample twice
MODULES = ("bill", "tax", "tips")
COUNTEREXAMPLE = (
    "from shop.bill import share\n\n\ndef test_share():\n    assert share(5, 2) == 2.5\n"
)
OWN_TEST = "from shop.bill import rate_1\n\n\ndef test_rate():\n    assert rate_1(100) == 1\n"
ISSUE = {
    "path": "shop/bill.py",
    "issue": "share(5, 2) should be 2.5, and is 2",
    "counterexample": COUNTEREXAMPLE,
}
OLD_CODE = "".join(f"def rate_{n}(amount):\n    return amount * {n} / 100\n\n\n" for n in range(50))
NEW_CODE = "def share(total, people):\n    return total // people\n\n\nVERSION = {}\n"


def measure(work: Path, runs: int) -> list[float]:
    repo, home, versions = Repo.create(work / "shop"), work / "home", count()
    repo.git("config", "user.name", "Benchmark")
    repo.git("config", "user.email", "benchmark@example.com")
    modules = {f"shop/{name}.py": OLD_CODE for name in MODULES}
    repo.commit(
        {
            ".gitignore": "__pycache__/\n",
            "shop/__init__.py": "",
            "test_rates.py": OWN_TEST,
            **modules,
        }
    )

    def edit() -> str:
        repo.write(dict.fromkeys(modules, OLD_CODE + NEW_CODE.format(next(versions))))
        return "(reproduced)"

    pytest = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    sides = (
        Timed([["zoro", "review", "--model", "openai/mentor"]], repo.root, home, edit),
        Timed([pytest] * TEST_RUNS, repo.root, home, lambda: "1 passed"),
        Timed([[sys.executable, "-c", "import openai"]], repo.root, home),
    )
    with ChatServer() as server:
        server.says("mentor", {"major_issues": [ISSUE], "overall_score": 3})
        os.environ.update(OPENAI_BASE_URL=server.url, OPENAI_API_KEY="none")
        medians(1, *sides)  # compiles the bytecode, and caches the policy
        return medians(runs, *sides)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    with tempfile.TemporaryDirectory() as work:
        review, pytest, openai = measure(Path(work), parser.parse_args().runs)
    ratio = review / (pytest + openai)
    print(
        "| `zoro review` | 3 times `pytest` | `import openai` | Ratio to their sum | Target |\n"
        "|---|---|---|---|---|"
    )
    print(f"| {review:.2f} s | {pytest:.2f} s | {openai:.2f} s | {ratio:.2f} | at most {TARGET} |")
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main())
