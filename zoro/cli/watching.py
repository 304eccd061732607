"""Shows a run on stderr as it happens: a live view at a terminal, and plain lines elsewhere."""

import argparse
import os
import select
import sys
from collections.abc import Callable

from zoro.cli.deciding import decide
from zoro.cli.dispatch import INTERRUPTED
from zoro.cli.narration import LOUD, activity, narrate, next_steps
from zoro.cli.options import emit
from zoro.cli.printing import remark
from zoro.core.report import Report
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.loop.session import POLL_SECONDS, Front
from zoro.models.model import Status
from zoro.output.escaping import for_terminal, one_line
from zoro.testing.plan import TestProgress


def watch(args: argparse.Namespace, run: Callable[[Front], Report]) -> int:
    """Ends with the report, and with what to type next."""
    view = open_view()
    interrupted = False
    try:
        report = run(view)
    except KeyboardInterrupt:
        if not (view.log and view.log.report):
            raise
        report, interrupted = view.log.report, True
    finally:
        view.close()
    try:
        status = emit(report, args)
    finally:
        # Even if the report cannot be delivered, the user must learn whether files were written.
        if view.log:
            _tell("\n".join(["", *next_steps(view.log, report)]))
    return INTERRUPTED if interrupted else status


def open_view() -> "PlainView":
    return LiveView() if sys.stderr.isatty() else PlainView()


def _tell(text: str) -> None:
    """How a run ends does not depend on whether anybody can read its progress."""
    try:
        remark(text)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


class PlainView(Front):
    def __init__(self) -> None:
        self.log: RunLog | None = None
        self._round: int | None = None
        self._said: set[str] = set()

    def attach(self, log: RunLog) -> None:
        self.log = log
        self.say(
            LOUD, f"Run {log.id}: " + one_line(", ".join(map(" ".join, log.started.models.items())))
        )

    def show(self, log: RunLog, entry: ev.Entry) -> None:
        if isinstance(step := entry.event, ev.Step):
            if step.round and step.round != self._round:
                self.say(LOUD, f"Round {step.round} of {log.started.max_rounds}")
            self._round = step.round or self._round
            self.begin(one_line(activity(log, step)))
        elif isinstance(entry.event, ev.Control) and entry.event.action == "pause":
            self.begin("paused")
        for style, line in narrate(entry.event):
            self.say(style, line)

    def listen(self, status: Status) -> None:
        if status.kind not in ("tokens", "review") and status.text not in self._said:
            self._said.add(status.text)
            self.say("", f"  {status.text}")

    def begin(self, activity: str) -> None:
        self.say("", f"  {activity}...")

    def say(self, style: str, line: str) -> None:
        _tell(line)

    def close(self) -> None:
        """Plain lines leave nothing to clear."""


class LiveView(PlainView):
    """Finished steps scroll by above one line with the round, the work, tokens and time."""

    def __init__(self) -> None:
        from rich import progress as bars
        from rich.console import Console
        from rich.table import Column

        super().__init__()
        self._console = Console(stderr=True, highlight=False, markup=False, emoji=False)
        doing = bars.TextColumn(
            "{task.description}", markup=False, table_column=Column(overflow="ellipsis", ratio=1)
        )
        figures = bars.TextColumn(
            "{task.fields[figures]}", style="dim", table_column=Column(no_wrap=True)
        )
        columns = (
            bars.SpinnerColumn(),
            doing,
            figures,
            bars.TimeElapsedColumn(table_column=Column(no_wrap=True)),
        )
        self._bar = bars.Progress(
            *columns, console=self._console, transient=True, redirect_stdout=False, expand=True
        )
        self._task = self._bar.add_task("starting", total=None, figures="")
        self._activity, self._pieces = "", 0
        self._bar.start()

    @property
    def attended(self) -> bool:
        return sys.stdin is not None and sys.stdin.isatty()

    def show(self, log: RunLog, entry: ev.Entry) -> None:
        is_in_prompt = isinstance(entry.event, ev.Question | ev.Answer | ev.Planned | ev.Asking)
        if not (self.attended and is_in_prompt):
            super().show(log, entry)
        position = f"round {log.rounds}/{log.started.max_rounds} · " if log.rounds else ""
        self._bar.update(self._task, figures=f"{position}{log.tokens:,} tokens ·")

    def listen(self, status: Status) -> None:
        if status.kind == "tokens":
            self._pieces += 1
            self._bar.update(
                self._task, description=f"{self._activity}, {self._pieces} tokens so far"
            )
        elif status.kind in ("download", "load", "evidence"):
            self._bar.update(
                self._task, description=_with_bar(status), refresh=status.kind == "load"
            )
        else:
            super().listen(status)

    def show_tests(self, progress: TestProgress) -> None:
        self._bar.update(self._task, description=_with_bar(progress))

    def begin(self, activity: str) -> None:
        self._activity, self._pieces = activity, 0
        self._bar.update(self._task, description=activity)

    def say(self, style: str, line: str) -> None:
        self._console.print(for_terminal(line), style=style or None, soft_wrap=True)

    def ask(self, question: str, still_open: Callable[[], bool]) -> str | None:
        if not self.attended:
            return None
        return self._input(f"{question}\nYour answer (none stops the run): ", still_open)

    def decide(self, asking: ev.Asking, still_open: Callable[[], bool]) -> ev.Decided | None:
        return decide(asking, lambda prompt: self._input(prompt, still_open))

    def close(self) -> None:
        self._bar.stop()

    def _input(self, prompt: str, still_open: Callable[[], bool]) -> str | None:
        """Gives None at the end of input, and once the user has answered in the web UI."""
        self._bar.stop()
        try:
            self._console.print(for_terminal(prompt), style=LOUD, end="", soft_wrap=True)
            while still_open():
                if select.select([sys.stdin], [], [], POLL_SECONDS)[0]:
                    line = sys.stdin.buffer.readline().decode(errors="replace")
                    return line.strip() if line else None
            self._console.print()
            return None
        finally:
            self._bar.start()


def _with_bar(status: Status | TestProgress, width: int = 20) -> str:
    if not status.total:
        return one_line(status.text)
    share = min(status.done / status.total, 1)
    bar = ("━" * int(width * share)).ljust(width, "─")
    return f"{bar} {share:.0%} {one_line(status.text)}"
