"""What a script did on one side, and where two such runs differ."""

import ast
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count, islice, takewhile
from typing import Any, NamedTuple, Self

from zoro.languages.python.variants.claims import STREAMS, VALUE, Claim, described_by
from zoro.languages.python.variants.targets import Line

Turn = tuple[int, int]  # a line of the script, and how often it had run before
# Raised by the interpreter, these say that the old code never took such an input.
MISFITS = ("TypeError", "AttributeError", "NameError", "ImportError", "RecursionError")
MAX_ITEMS = 20  # that differ within one value
TYPE = f"type({VALUE}).__name__"
STOPS = {
    "time": "does not end",
    "waiting": "does not end",
    "memory": "runs out of memory",
    "processes": "starts processes without end",
    "exit": "ends the process",
}


@dataclass(frozen=True)
class Raised:
    name: str = ""
    module: str = ""
    text: str = ""
    limit: str | None = None  # at which the script was stopped
    by_statement: bool = False  # a `raise` of the project's
    lazily: bool = False  # while the statement's value was iterated
    frames: tuple[Line, ...] = ()  # in the project, the innermost last

    def __str__(self) -> str:
        if self.limit:
            return STOPS[self.limit]
        return f"{self.name}: {self.text}" if self.text else self.name


@dataclass(frozen=True)
class Step:
    facts: Mapping[str, str] = field(default_factory=dict)
    raised: Raised | None = None

    @classmethod
    def read(cls, reply: Mapping[str, Any]) -> Self:
        if raised := reply.get("raised"):
            frames = tuple(map(tuple, raised.get("frames", ())))
            return cls(raised=Raised(**raised | {"frames": frames}))
        return cls(reply["facts"])

    @property
    def main_fact(self) -> str:
        return next(iter(self.facts), "")

    @property
    def is_plain(self) -> bool:
        return VALUE in self.facts

    def first_about(self, fact: str) -> str:
        """Gives the most telling fact about the same part of the value."""
        alike = (other for other in self.facts if described_by(other) == described_by(fact))
        return next(alike, self.main_fact)

    def shown(self, fact: str = "") -> str:
        if self.raised:
            return str(self.raised)
        fact = fact if fact in self.facts else self.first_about(fact)
        if not fact:
            return "no error"
        if described_by(fact) == fact:
            return self.facts[fact]
        text = str(ast.literal_eval(self.facts[fact]))
        if not fact.startswith("type("):
            return text
        known = set(map(described_by, self.facts))
        items = takewhile(known.__contains__, (f"{described_by(fact)}[{at}]" for at in count()))
        inside = ", ".join(map(self.shown, items))
        return {"list": f"[{inside}]", "tuple": f"({inside})"}.get(text, f"<{text} object>")


@dataclass(frozen=True)
class Run:
    steps: Mapping[Turn, Step]
    ended_at: int | None  # the line that ended it early, or 0 where that is not known
    printed: tuple[str | None, ...]
    jumps: frozenset[int]  # between the watched lines
    calls: int  # measures its cost, alike on every machine
    warned: bool
    # These two come only when they are asked for.
    signatures: Mapping[str, Any]
    state: int  # of the fixtures that it used, afterwards

    @classmethod
    def read(cls, reply: Mapping[str, Any]) -> Self:
        ending = [reply["ended"]] if "ended" in reply else []
        turns: Counter[int] = Counter()
        steps = {}
        for step in [*reply.get("steps", ()), *ending]:
            steps[step["line"], turns[step["line"]]] = Step.read(step)
            turns[step["line"]] += 1
        return cls(
            steps,
            ending[0]["line"] if ending else None,
            tuple(reply.get("printed", ())),
            frozenset(reply.get("jumps", ())),
            reply.get("calls", 0),
            reply.get("warned", False),
            reply.get("signatures", {}),
            reply.get("state", 0),
        )

    @property
    def stop(self) -> Raised | None:
        """The limit at which it was stopped."""
        errors = (step.raised for step in self.steps.values() if step.raised)
        return next((raised for raised in errors if raised.limit), None)

    @property
    def is_telling(self) -> bool:
        """Code that only fails, as for want of a file or a connection, shows nothing of itself."""
        return all(step.raised.by_statement for step in self.steps.values() if step.raised)

    def passed(self, line: int) -> bool:
        return self.ended_at is None or self.ended_at > line


class Mismatch(NamedTuple):
    turn: Turn
    fact: str  # empty unless both sides gave a value
    old: Step
    new: Step

    @property
    def now_raises(self) -> bool:
        return bool(self.new.raised and not self.old.raised)

    @property
    def kind(self) -> tuple[str, str]:
        """What each side raised, if anything. A smaller example must be of the same kind."""
        old, new = (
            it.raised and (it.raised.limit or it.raised.name) for it in (self.old, self.new)
        )
        return old or "", new or ""

    @property
    def aspect(self) -> str:
        """What differs, in words that hold for the script's variants too."""
        return f"{self.turn[0]} {self.fact or self.kind}"

    @property
    def sides(self) -> tuple[str, str]:
        fact = self.fact or self.old.main_fact
        # The values say more than the names of their types, unless they look alike.
        before, after = (step.shown(step.first_about(fact)) for step in (self.old, self.new))
        return (before, after) if before != after else (self.old.shown(fact), self.new.shown(fact))

    def claim(self, old: Run) -> Claim:
        """Gives what a test must assert, to pass on the old code and fail on the new."""
        was, now = self.old.raised, self.new.raised
        fact = self.fact or self.old.main_fact
        value = self.old.facts.get(fact, "")
        other = self.new.facts.get(fact)
        is_same_error = bool(was and now and was.name == now.name)
        lines = {line: step for (line, _), step in old.steps.items()}
        return Claim(
            line=self.turn[0],
            turn=self.turn[1],
            fact=fact,
            value=value,
            by_repr=bool(other and ast.literal_eval(other) == ast.literal_eval(value)),
            error=(was.module, was.name) if was else None,
            error_text=was.text if was and is_same_error else None,
            limit=now.limit if now else None,
            warned=old.warned,
            raising=frozenset(line for line, step in lines.items() if step.raised),
            consuming={line: fact for line, step in lines.items() if (fact := _consuming(step))},
        )


def _consuming(step: Step) -> str:
    if step.raised:
        return f"list({VALUE})" if step.raised.lazily else ""
    return step.main_fact if step.main_fact.startswith("list(") else ""


def mismatches(old: Run, new: Run, is_test: Callable[[str], bool]) -> Iterator[Mismatch]:
    """Yields them in the order of the script, as far as the old code took its inputs."""
    if old.stop:
        return
    nothing = Step()
    if new.stop and old.ended_at is None and not new.ended_at:
        yield Mismatch((0, 0), "", nothing, Step(raised=new.stop))
        return
    for turn in sorted({*old.steps, *new.steps}):
        was, now = old.steps.get(turn), new.steps.get(turn)
        if not (was or old.passed(turn[0])) or not (now or new.passed(turn[0])):
            return
        was, now = was or nothing, now or nothing
        if was.raised and _is_misfit(was.raised, is_test):
            return
        if now.raised and _is_an_expectation(now.raised, is_test):
            return
        if was.raised or now.raised:
            if _differ(was.raised, now.raised):
                yield Mismatch(turn, "", was, now)
        elif was.facts != now.facts:
            yield from _in_values(turn, was, now)
    yield from _in_output(old, new)


def _in_output(old: Run, new: Run) -> Iterator[Mismatch]:
    if old.ended_at is None and not any(step.raised for step in new.steps.values()):
        for stream, before, after in zip(STREAMS, old.printed, new.printed, strict=False):
            if before and after and before != after:
                yield Mismatch((0, 0), stream, Step({stream: before}), Step({stream: after}))


def is_understood(old: Run, is_test: Callable[[str], bool]) -> bool:
    """Tells whether the old code took a script's inputs, at least in its first step."""
    first = next(iter(old.steps.values()), Step())
    return not old.stop and not (first.raised and _is_misfit(first.raised, is_test))


def _is_misfit(raised: Raised, is_test: Callable[[str], bool]) -> bool:
    is_deliberate = raised.by_statement and not is_test(raised.frames[-1][0])
    return (raised.name in MISFITS and not is_deliberate) or _is_an_expectation(raised, is_test)


def _is_an_expectation(raised: Raised, is_test: Callable[[str], bool]) -> bool:
    """A helper of the tests may still expect what only their own inputs give."""
    return raised.name == "AssertionError" and all(is_test(path) for path, _ in raised.frames)


def _differ(old: Raised | None, new: Raised | None) -> bool:
    if not old or not new:
        return True
    if not new.frames and new.name in MISFITS:
        return False  # the call returned, and the script then asked its result for too much
    # The wording of an error counts only where it was the project's own.
    return old.name != new.name or (old.by_statement and old.text != new.text)


def _in_values(turn: Turn, old: Step, new: Step) -> Iterator[Mismatch]:
    for fact, value in old.facts.items():
        if fact not in new.facts:
            is_no_longer_plain = f"type({fact}).__name__" in new.facts
            if is_no_longer_plain or not new.facts:
                yield Mismatch(turn, fact, old, new)
            elif fact.startswith("hasattr(") and old.facts.get(TYPE) == new.facts.get(TYPE):
                yield Mismatch(turn, fact, old, Step({fact: "False"}))
        elif new.facts[fact] != value:
            yield Mismatch(turn, fact, old, new)
            # If one item goes by chance, so does the whole, but the other items still count.
            if value.startswith(("[", "(", "{")):
                items = _in_items(fact, *map(ast.literal_eval, (value, new.facts[fact])))
                for item, was, now in islice(items, MAX_ITEMS):
                    yield Mismatch(turn, item, Step({item: was}), Step({item: now}))


def _in_items(at: str, old: Any, new: Any) -> Iterator[tuple[str, str, str]]:
    if type(old) is not type(new) or not isinstance(old, list | tuple | dict):
        return
    if isinstance(old, dict):
        keys = [key for key in old if key in new]
    else:
        keys = list(range(min(len(old), len(new))))
    for key in keys:
        if old[key] != new[key]:
            yield f"{at}[{key!r}]", repr(old[key]), repr(new[key])
            yield from _in_items(f"{at}[{key!r}]", old[key], new[key])
