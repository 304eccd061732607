"""Turns edit instructions into bytes: all of them, or none and the reasons."""

import difflib
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from zoro.agent.directives import Delete, Instruction, Malformed, Replace, Write
from zoro.core.diff import edits_between
from zoro.core.finding import Edit, Finding
from zoro.core.secrets import mask
from zoro.languages.source import Source
from zoro.workspace.snapshot import MAX_SOURCE_BYTES

Edits = dict[str, bytes | None]  # None deletes
Reader = Callable[[str], Source | None]
MASK = re.compile(r"(?<![/*])\*{3,}(?![/*])")  # not a comment's banner
UNDECODED = "\N{REPLACEMENT CHARACTER}"
MAX_QUOTED_LINES, MAX_QUOTED_WIDTH = 30, 200
MAX_PROBLEMS, MAX_OCCURRENCES = 5, 10  # that are looked for


class Rejected(Exception):
    """None of a reply's edits was applied."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__("; ".join(finding.message for finding in findings))
        self.findings = findings


def problem(rule: str, path: str | None, message: str, hint: str | None = None) -> Finding:
    return Finding(f"edit/{rule}", message, path=path or None, hint=hint, blocking=True)


def apply(instructions: Sequence[Instruction], read: Reader) -> Edits:
    """The model saw the files with their secrets masked, so its edits are made on that text. Raises Rejected."""
    sources = {
        path: read(path) for path in dict.fromkeys(instruction.path for instruction in instructions)
    }
    for path, source in sources.items():
        _require_small(path, source.data if source else b"")
    shown = {path: mask(source.text) if source else None for path, source in sources.items()}
    texts = dict(shown)
    problems: list[Finding] = []
    for instruction in instructions:
        try:
            texts[instruction.path] = _applied(instruction, texts[instruction.path])
        except Rejected as rejected:
            problems += rejected.findings
            if len(problems) >= MAX_PROBLEMS:
                break
    if problems:
        raise Rejected(*problems)
    secrets = any(source and shown[path] != source.text for path, source in sources.items())
    return {
        path: None
        if text is None
        else _encode(path, sources[path], edits_between(shown[path] or "", text), secrets)
        for path, text in texts.items()
    }


def _refusal(path: str, message: str, hint: str | None = None) -> Rejected:
    return Rejected(problem("refused", path, message, hint))


def _require_small(path: str, data: bytes) -> None:
    if len(data) > MAX_SOURCE_BYTES:
        raise _refusal(path, f"{path} is over {MAX_SOURCE_BYTES // 10**6} MB, or would be")


def _encode(path: str, source: Source | None, edits: list[Edit], secrets: bool) -> bytes:
    """A line that stays keeps its bytes, and with them any secret."""
    written = "".join(edit.text for edit in edits)
    if secrets and MASK.search(written):
        message = f"The edit of {path} would write a mask (***) where a secret stands"
        raise _refusal(path, message, "Leave each line with a masked secret exactly as it is.")
    if source and UNDECODED in source.text and UNDECODED in written:
        message = f"The edit of {path} would lose bytes that are not {source.encoding}"
        raise _refusal(path, message, f"Leave each line with {UNDECODED} exactly as it is.")
    encoding = (source or Source(path, written.encode(errors="replace"))).encoding
    try:
        data = written.encode(
            encoding
        )  # strictly, unlike `edited`, which has undecodable bytes to keep
        result = _edited(source, edits) if source else Source(path, data)
    except UnicodeError as error:
        lacking = (
            f"has no {error.object[error.start]!r}"
            if isinstance(error, UnicodeEncodeError)
            else "is damaged"
        )
        raise _refusal(
            path, f"{path} is saved as {encoding}, which {lacking}", "Use an escape sequence."
        ) from error
    if result.is_binary or (source and source.is_binary):  # no rule reads those
        raise _refusal(path, f"{path} is a binary file, or would become one")
    _require_small(path, result.data)
    return result.data


def _edited(source: Source, edits: list[Edit]) -> Source:
    path, result = source.path, source.edited(edits)
    if source.edited([]) != source:  # such as cp932, which has two codes for some characters
        raise _refusal(
            path, f"{path} cannot be saved as {source.encoding} without changing other lines"
        )
    is_misread = result.data.decode(result.encoding, "replace") != result.data.decode(
        source.encoding, "replace"
    )
    if is_misread and UNDECODED not in source.text:
        raise _refusal(
            path, f"{path} is saved as {source.encoding}", "Leave its coding line as it is."
        )
    return result


def _applied(instruction: Instruction, text: str | None) -> str | None:
    match instruction:
        case Malformed(path, reason):
            raise Rejected(problem("malformed", path, reason))
        case Write(_, whole):
            return _with_old_ending(whole, text or "")
        case Replace(_, (("", whole),)) if not text:
            return whole
        case Replace() if text is not None:
            return _replaced(instruction, text)
        case Delete() if text is not None:
            return None
    path = instruction.path
    raise Rejected(
        problem(
            "no-match", path, f"There is no file {path}", "Check the path, or create it with FILE."
        )
    )


def _with_old_ending(whole: str, old: str) -> str:
    """A code block cannot leave out the final line end, so a last line that had none and stays gets none."""
    last = old.rpartition("\n")[2]
    return whole[:-1] if last and whole.endswith(f"\n{last}\n") and whole[:-1] != old else whole


def _replaced(edit: Replace, text: str) -> str:
    ended = text if text.endswith("\n") else f"{text}\n"
    for search, replacement in edit.readings:
        spans, whole_lines = _occurrences(mask(search), ended)
        if len(spans) == 1:
            start, end = spans[0]
            result = (
                ended[:start]
                + (replacement if whole_lines else replacement.removesuffix("\n"))
                + ended[end:]
            )
            return result if text == ended else result.removesuffix("\n")
    quoted = search.strip().partition("\n")[0][:MAX_QUOTED_WIDTH]
    if spans:
        lines = ", ".join(str(ended.count("\n", 0, start) + 1) for start, _ in spans)
        times = f"{len(spans)} times{' or more' * (len(spans) == MAX_OCCURRENCES)}"
        message = f"The SEARCH text `{quoted}` stands {times} in {edit.path}, on lines {lines}"
        raise Rejected(
            problem(
                "no-match", edit.path, message, "Add neighbouring lines, so that it stands once."
            )
        )
    message = f"The SEARCH text `{quoted}` is not in {edit.path}"
    raise Rejected(problem("no-match", edit.path, message, _nearest(search, text)))


def _occurrences(search: str, text: str) -> tuple[list[tuple[int, int]], bool]:
    """Of the whole lines, spaces at their ends aside; failing that, of the text within lines."""
    if not search.strip():
        return [], False
    wanted, bare = (
        "\n".join(["", *map(str.rstrip, whole.split("\n"))]) for whole in (search, text)
    )
    if firsts := [bare.count("\n", 0, offset) for offset in _offsets(wanted, bare)]:
        starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        return [(starts[first], starts[first + search.count("\n")]) for first in firsts], True
    part = search.removesuffix("\n")
    return [(offset, offset + len(part)) for offset in _offsets(part, text)], False


def _offsets(part: str, text: str) -> Iterator[int]:
    """The first few, overlapping ones too."""
    offset = -1
    for _ in range(MAX_OCCURRENCES):
        if (offset := text.find(part, offset + 1)) < 0:
            return
        yield offset


def _nearest(search: str, text: str) -> str:
    wanted, lines = (
        [line[:MAX_QUOTED_WIDTH] for line in whole.split("\n")]
        for whole in (search.strip("\n"), text)
    )
    del wanted[MAX_QUOTED_LINES:]
    offset, anchor = max(enumerate(wanted), key=lambda item: len(item[1].strip()))
    close = difflib.get_close_matches(
        anchor.strip(), {line.strip() for line in lines} - {""}, n=3, cutoff=0.3
    )
    starts = [max(index - offset, 0) for index, line in enumerate(lines) if line.strip() in close][
        :200
    ]
    if not starts:
        return "Copy the SEARCH text from the file exactly."

    def likeness(start: int) -> float:
        return difflib.SequenceMatcher(
            None, "\n".join(wanted), "\n".join(lines[start : start + len(wanted)])
        ).ratio()

    start = max(starts, key=likeness)
    return f"Copy it exactly. The nearest text, at line {start + 1}, is:\n" + "\n".join(
        lines[start:][: len(wanted)]
    )
