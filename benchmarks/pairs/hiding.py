"""Keeps the hidden tests out of the sandbox, which shows Zoro's environment and its clone."""

import shlex
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks.judgement.projects import project_of
from zoro.sandbox import Sandbox, running
from zoro.sandbox.reach import readable
from zoro.sandbox.scratch import scratch_copy

HISTORY = Path(__file__).resolve().parents[2] / ".git"  # it holds the review benchmark's cases too


@contextmanager
def hiding(paths: Iterable[Path]) -> Iterator[None]:
    """Needs namespaces: under Landlock alone, imports cannot list a folder given in parts."""
    hidden = frozenset(
        path.resolve() for path in (*paths, HISTORY) if Sandbox().require().namespaces
    )

    def narrowed(*arguments: Any) -> list[str]:
        return sorted(
            {part for path in readable(*arguments) for part in _around(Path(path), hidden)}
        )

    with patch.object(running, "readable", narrowed):
        yield


def can_be_read(paths: Collection[Path]) -> bool:
    """Tries it, as a model's command would."""
    attempts = (
        f"find {shlex.quote(str(path))} -type f -exec cat {{}} + 2>/dev/null" for path in paths
    )
    with project_of({}) as project, scratch_copy(project.work_tree()) as scratch:
        return bool(
            Sandbox().run(scratch, f"({'; '.join(attempts)}) | head -c 1 | od").output.strip("0\n")
        )


@cache
def _around(path: Path, hidden: frozenset[Path]) -> list[str]:
    """The path, cut into parts where something hidden lies beneath it."""
    real = path.resolve()
    if any(real.is_relative_to(secret) for secret in hidden):
        return []
    if not any(secret.is_relative_to(real) for secret in hidden):
        return [str(path)]
    return [part for child in path.iterdir() for part in _around(child, hidden)]
