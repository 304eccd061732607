"""Runs `zoro review` on commits, several at once while they wait for a mailbox."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.commits.cases import Case
from benchmarks.commits.checkouts import checkout
from benchmarks.review.results import Results, Setting
from zoro.core.digest import digest

POLL_SECONDS = 0.2


@dataclass(frozen=True)
class Started:
    case: Case
    process: subprocess.Popen[bytes]
    mailbox: Path | None
    cleanup: ExitStack

    @property
    def is_working(self) -> bool:
        """Only a mailbox shows whether Zoro works or waits. Other mentors count as waiting."""
        if self.mailbox is None:
            return False
        asked = len(list(self.mailbox.glob("*.request.md")))
        return asked <= len(list(self.mailbox.glob("*.reply.md")))


@dataclass(frozen=True)
class Reviewer:
    checkouts: Path
    setting: Setting
    mentor: str
    results: Results

    def review_all(self, cases: Sequence[Case], jobs: int, workers: int) -> None:
        """Holds the next review back while `workers` run tests, whose time budgets it would eat."""
        queue, running = list(cases), list[Started]()
        with ExitStack() as everything:
            while queue or running:
                working = sum(review.is_working for review in running)
                if queue and len(running) < jobs and working < workers:
                    running.append(self._start(queue.pop(0), everything))
                time.sleep(POLL_SECONDS)
                for review in [one for one in running if one.process.poll() is not None]:
                    running.remove(review)
                    review.cleanup.close()
                    self.results.keep(review.case)
                    # No verdict, since whoever answers the mailbox may see this.
                    done = len(cases) - len(queue) - len(running)
                    print(f"[{done}/{len(cases)}] {review.case.name}", file=sys.stderr)

    def _start(self, case: Case, everything: ExitStack) -> Started:
        cleanup = everything.enter_context(ExitStack())
        tree = cleanup.enter_context(checkout(self.checkouts, case))
        mailbox = self._empty_mailbox(case)
        command = [
            *(self.setting.zoro, "review", "--base", tree.parent, f"--need={tree.message}"),
            *("--mentor", f"mailbox/{mailbox}" if mailbox else self.mentor),
            *("--output", f"json={self.results.fresh_draft(case)}", *self.setting.flags),
        ]
        home = self.results.folder / "zoro"
        process = cleanup.enter_context(_running(command, tree.root, home, self.results.log(case)))
        return Started(case, process, mailbox, cleanup)

    def _empty_mailbox(self, case: Case) -> Path | None:
        """Gives the case a folder whose name tells nothing, without a stopped run's requests."""
        provider, _, folder = self.mentor.partition("/")
        if provider != "mailbox":
            return None
        mailbox = Path(folder, digest(case.commit)[:8])
        shutil.rmtree(mailbox, ignore_errors=True)
        return mailbox


@contextmanager
def _running(
    command: list[str], root: Path, home: Path, log: Path
) -> Iterator[subprocess.Popen[bytes]]:
    with (
        log.open("wb") as output,
        subprocess.Popen(
            command,
            cwd=root,
            env=os.environ | {"ZORO_HOME": str(home)},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        ) as process,
    ):
        try:
            yield process
        finally:
            process.terminate()  # if it still runs, it withdraws its request
