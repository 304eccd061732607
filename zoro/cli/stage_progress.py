"""Shows on stderr what the tests and the mentor are doing."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import TYPE_CHECKING

from zoro.cli.printing import remark
from zoro.output.escaping import for_terminal, one_line
from zoro.testing.plan import TestProgress

if TYPE_CHECKING:
    from rich.progress import Progress

    from zoro.models.model import Status

    Listen = Callable[[Status | TestProgress], None]

# Each of these keeps its own line. Several requests to a mailbox may be open at once.
LASTING = ("unread", "received", "answered", "lookup", "retry", "wait")


@contextmanager
def stage_progress(first_step: str = "Running the rules") -> Iterator[Listen]:
    """Gives a listener that draws a live bar at a terminal, and writes plain lines elsewhere."""
    if not sys.stderr.isatty():
        yield _plain_lines()
        return
    from rich import progress as bars
    from rich.console import Console

    columns = (
        bars.SpinnerColumn(),
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(20),
        bars.TaskProgressColumn(),
        bars.TimeElapsedColumn(),
    )
    console = Console(stderr=True)
    with bars.Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        bar.add_task(first_step, total=None)
        yield _live_bar(bar)


def _live_bar(bar: Progress) -> Listen:
    (task,) = bar.tasks
    pieces = count(1)

    def draw(text: str, done: int, total: int | None, now: bool = False) -> None:
        # `update` can neither forget a total nor restart a bar that was full.
        task.total, task.finished_time = total, None
        bar.update(task.id, description=one_line(text), completed=done, refresh=now)

    def listen(status: Status | TestProgress) -> None:
        if isinstance(status, TestProgress):
            draw(_counted(status), status.done, status.total)
        elif status.kind in LASTING:
            text = for_terminal(status.text)
            bar.console.print(text, markup=False, highlight=False, soft_wrap=True)
        elif status.kind == "tokens":
            draw(f"The mentor is answering ({next(pieces)} tokens)", status.done, status.total)
        else:
            draw(status.text, status.done, status.total, now=status.kind == "load")

    return listen


def _counted(progress: TestProgress) -> str:
    if progress.total:
        return f"{progress.text} ({progress.done:,} of {progress.total:,})"
    return f"{progress.text} ({progress.done:,} done)" if progress.done else progress.text


def _plain_lines() -> Listen:
    """A log gets each step of a model once, and nothing of the tests, which the report sums up."""
    said = set()

    def listen(status: Status | TestProgress) -> None:
        if isinstance(status, TestProgress) or status.kind == "tokens":
            return
        if status.text not in said:
            said.add(status.text)
            remark(status.text)

    return listen
