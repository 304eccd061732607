"""Runs written straight into the history, for what only reads it."""

from zoro.core.diff import unified_diff
from zoro.core.finding import Finding
from zoro.core.report import Report, Run
from zoro.history import events as ev
from zoro.history.log import attachment


def finding(rule, message="Wrong", **fields):
    return Finding(
        rule,
        message,
        **{"blocking": True, "path": "a.py", "line": 1, "fingerprint": message, **fields},
    )


def reply(number, text="Done", role="executor"):
    return ev.Reply(number, role, "openai/writer", text, 400, 100, 1.0)


def candidate(number, changes):
    """`changes` has each path's text before and after."""
    diff = "".join(unified_diff(path, *texts) for path, texts in changes.items())
    files = (
        ev.FileVersions(path, *(None if text is None else "id" for text in texts))
        for path, texts in changes.items()
    )
    return ev.Candidate(number, diff, tuple(files))


def one_round(number, *findings, stage="rules"):
    return [
        ev.Step(number, "executor", "executor"),
        ev.Prompt(number, "executor", "Please write it.\n" * 100),
        reply(number, f"Reply {number}"),
        candidate(number, {"a.py": ("x = 0\n", f"x = {number}\n")}),
        ev.Judged(number, stage, findings),
        ev.RoundEnded(number, stage, Report(findings=findings)),
    ]


def many_rounds(events):
    """At least so many events."""
    return [
        event
        for number in range(1, events // 6 + 2)
        for event in one_round(number, finding("ruff/F821"))
    ]


def store(
    history,
    root,
    events=(),
    stop="passed",
    after=(),
    need="Add it",
    mentor="openai/judge",
    **request,
):
    """With `stop` None, the run goes on in this process."""
    models = {"executor": "openai/writer"} | ({"mentor": mentor} if mentor else {})
    run = history.create(
        root, ev.Started(ev.RunRequest(need=need, **request), str(root), models, 3)
    )
    ending = [ev.Finished(Report(run=Run(run, 0, stop)))] if stop else []
    with history.transaction():
        for event in (attachment(), *events, *ending, *after):
            history.append(run, event)
    return run
