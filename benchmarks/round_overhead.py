"""Zoro's own share of a round on Django's package, beside `zoro check --staged` of the same edit.

    python -m benchmarks.round_overhead [--runs N] [--work FOLDER]

A scripted server plays both models, and the test command is `true`. A round's share is its time by
the run's events, less the time of its model calls, so it includes keeping the scratch copy and
starting the sandbox. Round 1 also ranks the files.
"""

import argparse
import os
import secrets
import statistics
import tempfile
from itertools import pairwise
from pathlib import Path

from benchmarks.corpus import django_project, git
from benchmarks.timing import Timed
from tests.support.chat_server import APPROVAL, ChatServer
from zoro.api.runs import Runs
from zoro.history import events as ev

TARGET = "django/utils/text.py"
ANCHOR = "def capfirst(x):"
NEED = "In django/utils/text.py, add shout(text), which gives the text in capitals"
POLICY = "tests: {command: 'true'}\nmodels: {executor: openai/executor, mentor: openai/mentor}\n"


def addition() -> str:
    """Never the same twice, so that no cache has seen the edit."""
    return f"def shout_{secrets.token_hex(4)}(text):\n    return text.upper()\n\n\n{ANCHOR}"


def scripted(server: ChatServer, root: Path) -> str:
    """Three rounds, each of which goes through the rules, the tests and the review."""
    git(root, "reset", "--hard")
    with Runs(root) as runs:
        if runs.list():
            runs.rate(None, "logic-error")  # so that its candidate is not reused
    edit = "EDIT: {}\n```\n<<<<<<< SEARCH\n{}\n=======\n{}\n>>>>>>> REPLACE\n```\n"
    server.says("executor", *(edit.format(TARGET, ANCHOR, addition()) for _ in range(3)))
    objections = (
        {"major_issues": [{"issue": f"Objection {n}"}], "overall_score": 3} for n in range(2)
    )
    server.says("mentor", *objections, APPROVAL)
    return "passed after 3 rounds"


def staged(root: Path) -> str:
    git(root, "reset", "--hard")
    (root / TARGET).write_text(
        (root / TARGET).read_text("utf-8").replace(ANCHOR, addition()), "utf-8"
    )
    git(root, "add", TARGET)
    return "Pass"


def shares(root: Path) -> list[float]:
    """Gives the latest run's time before its first round, in each round, and after its write."""
    with Runs(root) as runs:
        log = runs.log()
    first = next(
        entry for entry in log.entries if isinstance(entry.event, ev.Step) and entry.event.round
    )
    ends = [entry for entry in log.entries if isinstance(entry.event, ev.RoundEnded)]
    written = next(entry for entry in log.entries if isinstance(entry.event, ev.Applied))
    marks = [log.entries[0], first, *ends[:-1], written, log.entries[-1]]
    return [
        end.time
        - start.time
        - sum(reply.seconds for reply in log.all(ev.Reply) if reply.round == number)
        for number, (start, end) in enumerate(pairwise(marks))
    ]


def measure(work: Path, home: Path, runs: int) -> None:
    root = django_project(work)
    (home / "zoro.yaml").write_text(POLICY)
    config = ("--config", str(home / "zoro.yaml"))
    with ChatServer() as server:
        os.environ.pop("ZORO_MODEL", None)
        os.environ.update(OPENAI_BASE_URL=server.url, OPENAI_API_KEY="unused", ZORO_HOME=str(home))
        check = Timed([("zoro", "check", "--staged", *config)], root, home, lambda: staged(root))
        loop = Timed(
            [("zoro", "generate", NEED, *config)], root, home, lambda: scripted(server, root)
        )
        check.seconds()  # fills the caches, as the next line does
        peak = loop.peak_megabytes()
        samples = [(check.seconds(), loop.seconds(), *shares(root)) for _ in range(runs)]
    git(root, "reset", "--hard")
    floor, whole, before, *rounds, after = map(statistics.median, zip(*samples, strict=True))
    rows = {"`zoro check --staged`": floor} | {
        f"Round {number}": time for number, time in enumerate(rounds, 1)
    }
    rows |= {"Before round 1": before, "Removing the scratch copy, after the write": after}
    rows |= {"The whole command, three rounds": whole}
    print(f"| Median of {runs} | Seconds | Times the check |\n|---|---|---|")
    print(
        "\n".join(
            f"| {name} | {seconds:.2f} | {seconds / floor:.1f} |" for name, seconds in rows.items()
        )
    )
    print(f"\nPeak memory of a run, all its processes together: {peak:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument(
        "--work", type=Path, default=Path(tempfile.gettempdir(), "zoro-benchmarks", "rounds")
    )
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        measure(args.work, Path(home), args.runs)


if __name__ == "__main__":
    main()
