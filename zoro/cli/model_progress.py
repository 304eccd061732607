"""Shows on stderr what a model is doing: a live bar at a terminal, and plain lines elsewhere."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from zoro.models.model import Listener, Status


@contextmanager
def model_progress() -> Iterator[Listener]:
    if not sys.stderr.isatty():
        yield _plain_lines()
        return
    from rich import progress as bars
    from rich.console import Console

    text = bars.TextColumn("{task.description}", markup=False)
    columns = (
        bars.SpinnerColumn(),
        text,
        bars.BarColumn(20),
        bars.TaskProgressColumn(),
        bars.TimeElapsedColumn(),
    )
    with bars.Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task, pieces = bar.add_task("Running the rules", total=None), count(1)

        def listen(status: Status) -> None:
            if status.kind in (
                "unread",
                "received",
                "answered",
            ):  # several may be open, so each keeps its line
                bar.console.print(status.text, markup=False, highlight=False, soft_wrap=True)
                return
            words = (
                f"The mentor is answering ({next(pieces)} tokens)"
                if status.kind == "tokens"
                else status.text
            )
            bar.tasks[0].total = status.total
            bar.update(
                task, description=words, completed=status.done, refresh=status.kind == "load"
            )

        yield listen


def _plain_lines() -> Listener:
    said = set()

    def listen(status: Status) -> None:
        if status.kind != "tokens" and status.text not in said:
            said.add(status.text)
            sys.stderr.write(f"{status.text}\n")

    return listen
