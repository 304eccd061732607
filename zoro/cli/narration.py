"""A run in words: one line for each event, and what to do next."""

from collections.abc import Iterator

from zoro.core.report import Report
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.loop.run.goals import counterexamples
from zoro.output.escaping import one_line
from zoro.output.wording import count, ruling

ACTIVITIES: dict[ev.Stage, str] = {
    "baseline": "running the tests on the starting point",
    "plan": "working on the plan",
    "tester": "writing tests",
    "executor": "writing code",
    "rules": "running the rules",
    "tests": "running the tests",
    "review": "reviewing",
    "polish": "polishing",
    "write": "writing the files",
}
MADE = {
    "executor": "edited: {}",
    "tester": "the tester's: {}",
    "fix": "safe fixes applied",
    "polish": "polished",
}
MAX_LISTED, MAX_WIDTH = 5, 200
GOOD, BAD, LOUD, QUIET = "green", "red", "bold", "dim"
Line = tuple[str, str]  # a style and a text


def activity(log: RunLog, step: ev.Step) -> str:
    who = f"{step.role} ({log.started.models.get(step.role)}) " if step.role else ""
    return who + ACTIVITIES[step.stage]


def narrate(log: RunLog, event: ev.Event) -> Iterator[Line]:
    """Models' text is made printable, and kept to one line."""
    for style, text in _judgement(event) if isinstance(event, ev.Judged) else _lines(log, event):
        line = one_line(text)
        yield style, line if len(line) <= MAX_WIDTH else f"{line[: MAX_WIDTH - 1]}…"


def _lines(log: RunLog, event: ev.Event) -> list[Line]:
    match event:
        case ev.Reply():
            return [
                (
                    QUIET,
                    f"  {event.role} answered in {event.seconds:.1f} s, {event.tokens:,} tokens",
                )
            ]
        case ev.Lookup(asked=asked):
            return [
                (QUIET, f"  {line}") for line in asked if not line.startswith(("ASK", "DISPUTE"))
            ]
        case ev.Candidate(files=files, origin=origin) if files and origin in MADE:
            return [("", f"  {MADE[origin].format(', '.join(file.path for file in files))}")]
        case ev.Planned(card):
            return [("", f"  {line}") for line in card.split("\n")]
        case ev.Disputed():
            return [
                (
                    "",
                    f"  dispute: {event.test} is {'wrong' if event.upheld else 'right'}. {event.ruling}",
                )
            ]
        case ev.Recalled(memories):
            return [(QUIET, f"  remembered: {memory}") for memory in memories]
    return [("", f"  {text}") for text in _exchange(event)]


def _exchange(event: ev.Event) -> list[str]:
    match event:
        case ev.Question(role, text):
            return [f"the {role} asks: {text}"]
        case ev.Answer(_, text):
            return [f"answer: {text}"]
        case ev.Message(role, text):
            return [f"message to the {role}: {text}"]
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
    outcome = (
        ruling(judged.review)
        if judged.review
        else count(len(blocking), "problem")
        if blocking
        else "passed"
    )
    lines = [(BAD if blocking else GOOD, f"  {judged.stage}: {outcome}")]
    for finding in blocking[:MAX_LISTED]:
        place = f"{finding.place} " if finding.line else ""
        evidence = f" ({finding.evidence})" if judged.review and finding.evidence else ""
        lines.append(("", f"    {place}{finding.rule}{evidence} {finding.message}"))
    return lines


def next_steps(log: RunLog, report: Report) -> list[str]:
    """What is still open, and what to type."""
    if not (run := report.run):
        return []
    open_findings = [
        f"  {one_line(f'{found.rule}: {found.message}')[:MAX_WIDTH]}" for found in report.blocking
    ]
    more = [f"  and {len(open_findings) - MAX_LISTED} more"] if open_findings[MAX_LISTED:] else []
    commands = {}
    if log.resumable:
        answer = ' --answer "TEXT"' if log.question else ""
        merging = "merge with your edits, and go on" if run.stop_reason == "conflict" else "go on"
        commands[f"zoro runs resume {run.id}{answer}"] = "answer, and go on" if answer else merging
    if log.applied:
        commands[f"zoro runs undo {run.id}"] = "take the files back"
        commands[f"zoro runs rate {run.id} excellent"] = "or minor-edits, logic-error"
    elif run.files and run.stop_reason != "conflict":
        taking = (
            "write the files" if run.stop_reason == "passed" else "write the best candidate anyway"
        )
        commands[f"zoro runs apply {run.id}"] = taking
        if report.verdict == "fail":
            commands["zoro repair"] = "after that, go round on what is open"
    if run.stop_reason == "passed" and counterexamples(log) and not log.all(ev.Applied)[1:]:
        commands[f"zoro runs apply {run.id} --counterexamples"] = (
            "keep the mentor's counterexamples as tests"
        )
    if report.verdict == "fail":
        commands[f"zoro runs show {run.id} --messages"] = "read what the models were told and said"
    width = max(map(len, commands), default=0)
    state = "The files are written." if log.applied else "No file was written."
    return [
        *(["Still open:", *open_findings[:MAX_LISTED], *more] if open_findings else []),
        f"{state} Next:" if commands else state,
        *(f"  {command:{width}}  {what}" for command, what in commands.items()),
    ]
