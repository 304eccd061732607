"""A progress bar on stderr, at a terminal, once a run has turned out to be long."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from zoro.engine.progress import Progress

PATIENCE = 1.0  # seconds; a quicker run never pays for importing rich


@contextmanager
def progress_bar(progress: Progress) -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    finished = threading.Event()
    painter = threading.Thread(target=_paint, args=(progress, finished), daemon=True)
    painter.start()
    try:
        yield
    finally:
        finished.set()
        painter.join()


def _paint(progress: Progress, finished: threading.Event) -> None:
    if finished.wait(PATIENCE):
        return
    from rich import progress as bars
    from rich.console import Console

    columns = (
        "{task.description}",
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeElapsedColumn(),
    )
    with bars.Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task("Checking", total=None)
        while not finished.wait(0.1):
            bar.update(task, completed=progress.done, total=progress.total or None)
