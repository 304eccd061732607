"""Finds where a script runs text as code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zoro.plugins.security.origins import Origin, Origins
from zoro.plugins.syntax import has

if TYPE_CHECKING:
    from collections.abc import Iterator

    from zoro import Context, Problem

HINT = "Parse the text as data, such as with `JSON.parse`, or call the code directly."
_SIGNS = r"""\beval\b|\bFunction ?\(|["':]vm["']|set(?:Timeout|Interval)\( *["'`]"""
_TIMERS = ("setTimeout", "setInterval")
_RUNNERS = (
    *("eval", "Function", *_TIMERS),
    *("vm.runInThisContext", "vm.runInNewContext", "vm.runInContext", "vm.compileFunction"),
    "vm.Script",
)


def problems(context: Context) -> Iterator[Problem]:
    if not has(_SIGNS, context.source.text):
        return
    origins = Origins(context)
    for call, name in origins.symbols.calls_of(_RUNNERS):
        texts = call.arguments if name == "Function" else call.arguments[:1]
        if name in _TIMERS and not any(map(origins.is_built, texts)):
            continue
        if (origin := origins.worst(texts)) != Origin.FIXED:
            message = f"`{name}` runs text as code"
            yield origins.problem(call.callee, message, HINT, origin > Origin.HARMLESS)
