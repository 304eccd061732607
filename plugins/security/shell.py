"""Finds the commands that a shell reads, and what is put into them."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from zoro.languages.symbols import operands
from zoro.plugins.security.origins import Origin, Origins
from zoro.plugins.syntax import has

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro import Context, Problem
    from zoro.languages.symbols import Symbols

HINT = "Start the program without a shell, and pass each argument apart."
_FLAG = r"""^["'`](?:-[eilux]*c|/[cC]|-Command)["'`]$"""
_SIGNS = r"""child_process|shelljs|execa|Runtime|["'`](?:-[eilux]*c|/[cC]|-Command)["'`]"""
_SHELL = r"(?i)(?:.*[/\\])?(?:(?:ba|z|da|k|a)?sh|cmd|powershell|pwsh)(?:\.exe)?"
_ALWAYS_SHELL = ("child_process.exec", "child_process.execSync", "shelljs.exec")
_MAYBE_SHELL = (
    *(f"child_process.{name}" for name in ("spawn", "spawnSync", "execFile", "execFileSync")),
    *("execa", "execaSync", "execaCommand", "execaCommandSync"),
)
_LISTS = ("array", "literal_value", "array_initializer")


def problems(context: Context) -> Iterator[Problem]:
    if not has(_SIGNS, context.source.text):
        return
    origins = Origins(context)
    for place, command in (*_after_flags(origins.symbols), *_given_to_calls(origins)):
        origin = origins.worst(command)
        is_built = len(command) > 1 or origins.is_built(command[0])
        if origin > Origin.HARMLESS or (origin == Origin.HARMLESS and is_built):
            is_sure = origin == Origin.REQUEST or (is_built and origin > Origin.HARMLESS)
            message = "A shell command is built from strings"
            yield origins.problem(
                place, message if is_built else "A shell runs this value", HINT, is_sure
            )


def _after_flags(symbols: Symbols) -> Iterator[tuple[SgNode, list[SgNode]]]:
    """Yields what follows `"sh", "-c"`, in any call or list."""
    for flag in symbols.nodes(*symbols.string_kinds, regex=_FLAG):
        wrappers = [node for node in flag.ancestors()[:1] if node.kind() in symbols.wrapper_kinds]
        item = wrappers[0] if wrappers else flag
        holder = item.parent() or item
        items = operands(holder)
        index = items.index(item)
        before = items[:index]
        if not before and holder.kind() in _LISTS:  # `spawn("sh", ["-c", command])`
            before = [node for node in holder.prev_all() if node.is_named()][:1]
        if before and _is_shell(before[-1], symbols):
            yield from ((command, [command]) for command in items[index + 1 : index + 2])


def _is_shell(program: SgNode, symbols: Symbols) -> bool:
    name = symbols.constant(program)
    return "shell" in program.text().lower() if name is None else bool(re.fullmatch(_SHELL, name))


def _given_to_calls(origins: Origins) -> Iterator[tuple[SgNode, list[SgNode]]]:
    symbols = origins.symbols
    if origins.context.language == "java":
        # It splits one string at the blanks, so a value can add arguments.
        for call in symbols.calls:
            is_exec = call.name == "exec" and call.receiver and call.arguments
            if (
                is_exec
                and _is_runtime(call.receiver, symbols)
                and origins.is_built(call.arguments[0])
            ):
                yield call.callee, call.arguments[:1]
        return
    for call, name in symbols.calls_of([*_ALWAYS_SHELL, *_MAYBE_SHELL]):
        if name in _ALWAYS_SHELL and call.arguments:
            yield call.callee, call.arguments[:1]
        elif len(call.arguments) > 1 and re.search(r"\bshell: *(?:true|['\"])", call.node.text()):
            # The shell reads the arguments too.
            yield call.callee, [one for one in call.arguments[:2] if one.kind() != "object"]


def _is_runtime(receiver: SgNode | None, symbols: Symbols) -> bool:
    declared = symbols.declaration(receiver) if receiver else None
    texts = [declared.type, declared.node.text()] if declared else [receiver and receiver.text()]
    return any(re.search(r"\bRuntime\b", text or "") for text in texts)
