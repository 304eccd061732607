"""A run in words: one line for each event, and what to do next."""

import os
import shlex
from collections.abc import Iterable, Iterator

from zoro.core.listing import first_few
from zoro.core.report import Report, Run
from zoro.history import events as ev
from zoro.history.goals import counterexamples
from zoro.history.log import RunLog
from zoro.output.escaping import one_line
from zoro.output.wording import count, results, ruling
from zoro.testing.permission import lacking, names_to_allow
from zoro.workspace.project import Project

ACTIVITIES: dict[ev.Stage, str] = {
    "baseline": "running the tests on the starting point",
    "plan": "working on the plan",
    "tester": "writing tests",
    "executor": "writing code",
    "edits": "running a task",
    "rules": "running the rules",
    "tests": "running the tests",
    "behaviour": "comparing the behaviour before and after",
    "review": "reviewing",
    "polish": "polishing",
    "write": "writing the files",
}
MADE = {
    "executor": "edited: {}",
    "tester": "the tester's: {}",
    "fix": "safe fixes applied",
    "polish": "polished",
    "allowed": "judging again: {}",
    "kept": "left as it was",
}
MAX_LISTED, MAX_WIDTH = 5, 200
MORE_ROUNDS = 2
GOOD, BAD, LOUD, QUIET = "green", "red", "bold", "dim"
Line = tuple[str, str]  # a style and a text


def activity(log: RunLog, step: ev.Step) -> str:
    who = f"{step.role} ({log.started.models.get(step.role)}) " if step.role else ""
    return who + ACTIVITIES[step.stage]


def narrate(event: ev.Event) -> Iterator[Line]:
    """Models' text is made printable, and kept to one line."""
    for style, text in _lines(event):
        line = one_line(text)
        yield style, line if len(line) <= MAX_WIDTH else f"{line[: MAX_WIDTH - 1]}…"


def _lines(event: ev.Event) -> list[Line]:
    match event:
        case ev.Judged():
            return _judgement(event)
        case ev.Reply():
            cost = f"{event.seconds:.1f} s, {event.tokens:,} tokens"
            return [(QUIET, f"  {event.role} answered in {cost}")]
        case ev.Lookup(asked=asked):
            return [
                (QUIET, f"  {line}") for line in asked if not line.startswith(("ASK", "DISPUTE"))
            ]
        case ev.Inquiry(text=text):
            return [(QUIET, f"  {text}")]
        case ev.Candidate(files=files, origin=origin) if files and origin in MADE:
            return [("", f"  {MADE[origin].format(', '.join(file.path for file in files))}")]
        case ev.Planned(card):
            return [("", f"  {line}") for line in card.split("\n")]
        case ev.Disputed():
            outcome = "wrong" if event.upheld else "right"
            return [("", f"  dispute: {event.test} is {outcome}. {event.ruling}")]
        case ev.Recalled(memories):
            return [(QUIET, f"  remembered: {memory}") for memory in memories]
    return [("", f"  {text}") for text in _work(event) or _exchange(event)]


def _work(event: ev.Event) -> list[str]:
    match event:
        case ev.TaskRan(name=name, ok=ok, paths=paths):
            outcome = f"wrote {first_few(paths) or 'nothing'}" if ok else "failed"
            return [f"task {name}: {outcome}"]
        case ev.Skipped(asked=asked):
            return [f"skipped beside the edits: {line}" for line in asked]
        case ev.Reminded(paths=paths):
            return [f"sent back once: the need names {first_few(paths)}, which it left alone"]
        case ev.Continued(run=run):
            return [f"follows up on run {run}"]
        case ev.Amended(models=models, max_rounds=rounds):
            names = ", ".join(map(" ".join, models.items()))
            return [f"resumed with {names}, and {count(rounds, 'round')} in all"]
        case ev.Rejudged(report):
            return [f"judged again on the changed project: {report.verdict}"]
    return []


def _exchange(event: ev.Event) -> list[str]:
    match event:
        case ev.Question(role, text):
            return [f"the {role} asks: {text}"]
        case ev.Answer(_, text):
            return [f"answer: {text}"]
        case ev.Message(role, text):
            return [f"message to the {role}: {text}"]
        case ev.Asking(topic=topic, items=items):
            return [f"asked the user about the {topic} {first_few(items)}"]
        case ev.Decided(agreed=False, text=text):
            return [f"declined by the user. {text}"]
        case ev.Allowed(names):
            return [f"allowed by the user: {first_few(names)}"]
        case ev.Applied(files):
            return [f"written: {', '.join(file.path for file in files)}"]
        case ev.Undone(paths):
            return [f"taken back: {', '.join(paths)}"]
        case ev.Rated(rating, comment):
            return [f"rated {rating}. {comment}"]
    return []


def _judgement(judged: ev.Judged) -> list[Line]:
    if judged.idle:
        return [(QUIET, f"  {judged.stage}: none to run")]
    blocking = [finding for finding in judged.findings if finding.blocking]
    if judged.review:
        outcome = ruling(judged.review)
    elif blocking and lacking(blocking) == blocking:
        outcome = "changed, which needs permission"
    elif blocking and judged.stage == "behaviour":
        outcome = count(len(blocking), "difference")
    elif blocking:
        outcome = count(len(blocking), "problem")
    else:
        outcome = "passed" if judged.complete else "incomplete"
    if judged.tests:
        outcome += f" ({results(judged.tests)})"
    lines = [(GOOD if judged.complete and not blocking else BAD, f"  {judged.stage}: {outcome}")]
    for finding in blocking[:MAX_LISTED]:
        place = f"{finding.place} " if finding.line else ""
        evidence = f" ({finding.evidence})" if judged.review and finding.evidence else ""
        lines.append(("", f"    {place}{finding.rule}{evidence} {finding.message}"))
    if judged.review and judged.review.test_changes:
        names = first_few(judged.review.test_changes)
        lines.append(("", f"    allowed by the mentor: {names}"))
    return lines


def next_steps(log: RunLog, report: Report) -> list[str]:
    """Says what is still open, and what to type."""
    if not report.run:
        return []
    lines = ["Still open:"] if report.blocking else []
    for finding in report.blocking[:MAX_LISTED]:
        lines.append("  " + one_line(f"{finding.rule}: {finding.message}")[:MAX_WIDTH])
    if more := report.blocking[MAX_LISTED:]:
        lines.append(f"  and {len(more)} more")
    commands = dict(_commands(log, report.run, failed=report.verdict == "fail"))
    if lacking(report.findings) and not log.applied:
        command = _allowing(log, names_to_allow(report.findings, MAX_LISTED))
        lines += ["If the tests are meant to change, allow that:", f"  {command}"]
    if held := log.held:
        lines.append(f"To go on with the refused edits to {one_line(first_few(held.paths))}:")
        lines.append(f"  {_allowing(log, held.paths)}")
    state = "The files are written." if log.applied else "No file was written."
    lines.append(f"{state} Next:" if commands else state)
    width = max(map(len, commands), default=0)
    return lines + [f"  {command:{width}}  {effect}" for command, effect in commands.items()]


def _allowing(log: RunLog, names: Iterable[str]) -> str:
    """Gives the command, with names that hold in the folder where it is to be typed."""
    root, words = Project.find().root, ["zoro", "runs", "resume", log.id]
    for name in names:
        path, joint, test = name.partition("::")
        words += ["--allow", os.path.relpath(root / path) + joint + test]
    return one_line(shlex.join(words))


def _commands(log: RunLog, run: Run, failed: bool) -> Iterator[tuple[str, str]]:
    """Gives each command that is of use now, with what it does."""
    passed, conflict = run.stop_reason == "passed", run.stop_reason == "conflict"
    if log.resumable and log.question:
        yield f'zoro runs resume {run.id} --answer "TEXT"', "answer, and go on"
    elif log.resumable:
        effect = "merge with your edits, and go on" if conflict else "go on"
        yield f"zoro runs resume {run.id}", effect
    if run.stop_reason == "model-error":
        yield f"zoro runs resume {run.id} --model NAME", "or --executor, --mentor: use another"
    yield from _retries(log, run)
    if log.applied:
        yield f'zoro generate --continue {run.id} "NEED"', "ask for more"
        yield f"zoro runs undo {run.id}", "take the files back"
        yield f"zoro runs rate {run.id} excellent", "or minor-edits, logic-error"
    elif run.files and not conflict:
        effect = "write the files" if passed else "write the best candidate anyway"
        yield f"zoro runs apply {run.id}", effect
        if failed:
            yield "zoro repair", "after that, fix what is open"
    has_kept_them = len(log.all(ev.Applied)) > 1
    if passed and counterexamples(log) and not has_kept_them:
        effect = "keep the mentor's counterexamples as tests"
        yield f"zoro runs apply {run.id} --counterexamples", effect
    if failed:
        yield f"zoro runs show {run.id} --messages", "read what the models were told and said"


def _retries(log: RunLog, run: Run) -> Iterator[tuple[str, str]]:
    if not log.retryable:
        return
    resume = f"zoro runs resume {run.id}"
    if run.stop_reason == "budget":
        yield resume, "go on, once you have raised the limit"
        return
    if run.stop_reason == "rounds":
        yield f"{resume} --max-rounds {log.started.max_rounds + MORE_ROUNDS}", "try more rounds"
    yield f"{resume} --executor NAME", "try another model"
