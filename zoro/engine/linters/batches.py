"""Divides files among runs of a linter, so that a bad file costs only itself."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from zoro.core.errors import IncompleteError
from zoro.core.finding import Unchecked
from zoro.engine.check import Outcome
from zoro.engine.linters.linter import Batch
from zoro.engine.linters.process import CRASHED, TOO_LARGE
from zoro.engine.parallel import side_by_side

MAX_COMMAND_BYTES = 100_000
MIN_FILES = 20  # fewer do not repay another start
MAX_SPLITS = {CRASHED: 40, TOO_LARGE: 8}  # a linter that fails on every file is not tried on each
Lint = Callable[[Batch], Outcome]


def partition(paths: Sequence[str], parts: int) -> Iterator[list[str]]:
    """Into about as many parts, or more where a command would get too long."""
    most = max(MIN_FILES, -(-len(paths) // parts))
    part: list[str] = []
    length = 0
    for path in paths:
        size = len(os.fsencode(path)) + 1
        if part and (len(part) == most or length + size > MAX_COMMAND_BYTES):
            yield part
            part, length = [], 0
        part.append(path)
        length += size
    if part:
        yield part


def lint_all(lint: Lint, whole: Batch, cores: int, advance: Callable[[int], None]) -> Outcome:
    parts = list(partition(sorted(whole.sources), cores))
    return Outcome.of(side_by_side(partial(_lint_part, lint, whole, advance), parts, cores))


def lint_at_once(lint: Lint, batch: Batch) -> Outcome:
    try:
        return _understood(lint, batch)
    except IncompleteError as error:
        paths: list[str | None] = [*batch.sources] or [None]
        return Outcome((), tuple(Unchecked.of(error, path) for path in paths))


def _lint_part(
    lint: Lint, whole: Batch, advance: Callable[[int], None], part: list[str]
) -> Outcome:
    outcomes, waiting, splits = [], [part], 0
    while waiting:
        paths = waiting.pop()
        try:
            outcomes.append(
                _understood(
                    lint, whole._replace(sources={path: whole.sources[path] for path in paths})
                )
            )
        except IncompleteError as error:
            if len(paths) > 1 and splits < MAX_SPLITS.get(error.cause, 0):
                waiting += [paths[len(paths) // 2 :], paths[: len(paths) // 2]]
                splits += 1
                continue
            outcomes.append(Outcome((), tuple(Unchecked.of(error, path) for path in paths)))
        advance(len(paths))
    return Outcome.of(outcomes)


def _understood(lint: Lint, batch: Batch) -> Outcome:
    try:
        return lint(batch)
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        SyntaxError,
        OSError,
        RecursionError,
    ) as error:
        raise batch.failure(
            f"gave no report that Zoro can read ({type(error).__name__}: {error})"
        ) from error
