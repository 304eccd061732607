"""Turns edit instructions into bytes: all of them, or none and the reasons."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from zoro.agent.directives import Delete, Instruction, Malformed, Replace, Write
from zoro.agent.unmasking import with_passwords_restored
from zoro.core.diff import edits_between
from zoro.core.finding import Edit, Finding
from zoro.history.masking import Mask
from zoro.languages.source import Source
from zoro.loop.candidate.rejection import Rejected, problem
from zoro.loop.candidate.searching import replaced
from zoro.workspace.contents import MAX_SOURCE_BYTES

Edits = dict[str, bytes | None]  # None deletes
Reader = Callable[[str], Source | None]
ASTERISKS = re.compile(r"(?<![/*])\*{3,}(?![/*])")  # not a comment's banner
UNDECODED = "\N{REPLACEMENT CHARACTER}"
MAX_PROBLEMS = 5
MIN_TELLING = 6  # fewer asterisks are as likely to be emphasis as a mask of that length


class Stars(NamedTuple):
    """A row of asterisks in a text."""

    length: int
    name: str  # the word before it, if it stands as a whole value


class Masked(NamedTuple):
    line: int
    secret: str
    stars: Stars


def apply(instructions: Sequence[Instruction], read: Reader, mask: Mask) -> Edits:
    """Makes the edits on the masked text, which is what the model saw. Raises Rejected."""
    sources = {path: read(path) for path in dict.fromkeys(item.path for item in instructions)}
    shown: dict[str, str | None] = dict.fromkeys(sources)
    masks: dict[str, list[Masked]] = {path: [] for path in sources}
    for path, source in sources.items():
        if source:
            _require_small(path, source.data)
            shown[path] = seen = mask(source.text)
            masks[path] = _masks_in(seen, source.text)
    texts = _edited_texts(instructions, shown, mask)
    changes = {
        path: _changes(shown[path] or "", text or "", sources[path]) for path, text in texts.items()
    }
    lost = {path: _lost(masks[path], changes[path]) for path in texts}
    moved = [item for items in lost.values() for item in items]
    all_masks = [item for items in masks.values() for item in items]
    edits: Edits = {}
    for path, text in texts.items():
        if text is None:
            edits[path] = None
            continue
        rows = [_stars(row) for one in changes[path] for row in ASTERISKS.finditer(one.text)]
        if (
            (rows and lost[path])
            or any(_is_copy(row, masks[path] + moved, all_masks) for row in rows)
            or _covers_a_line(shown[path] or "", changes[path])
        ):
            message = f"The edit of {path} would write a mask (***) where a secret stands"
            raise _refusal(path, message, "Leave each line with a masked secret exactly as it is.")
        edits[path] = _encode(path, sources[path], changes[path])
    return edits


def _changes(old: str, new: str, source: Source | None) -> list[Edit]:
    changes = edits_between(old, new)
    return [_with_passwords(change, source) for change in changes] if source else changes


def _with_passwords(change: Edit, source: Source) -> Edit:
    return replace(change, text=with_passwords_restored(change.text, source.text))


def _stars(row: re.Match[str]) -> Stars:
    before = row.string[max(0, row.start() - 80) : row.start()].rpartition("\n")[2]
    name = re.search(r"(\w*)\W*[\"':=] *$", before)
    is_whole = re.match(r"[\"'@;&\r\n]|$| +#", row.string[row.end() : row.end() + 20])
    return Stars(len(row[0]), (name[1].lower() or "=") if name and is_whole else "")


def _masks_in(shown: str, real: str) -> list[Masked]:
    lines = zip(shown.split("\n"), real.split("\n"), strict=True)
    return [
        Masked(number, plain[row.start() : row.end()], _stars(row))
        for number, (line, plain) in enumerate(lines, 1)
        if line != plain
        for row in re.finditer(r"\*+", line)
        if not plain.startswith(row[0], row.start())
    ]


def _lost(masks: list[Masked], changes: list[Edit]) -> list[Masked]:
    """Gives the masks whose secrets the changes take out and do not write again in their place."""
    return [
        item
        for item in masks
        for change in changes
        if change.line <= item.line < change.end_line + (change.end_column > 1)
        and item.secret not in change.text
    ]


def _is_copy(row: Stars, near: list[Masked], all_masks: list[Masked]) -> bool:
    """A copy has a mask's length, or its name if that mask is the file's own or was moved."""
    if row.name and any(row.name == item.stars.name for item in near):
        return True
    is_telling = bool(row.name) or row.length >= MIN_TELLING
    return is_telling and any(row.length == item.stars.length for item in all_masks)


def _covers_a_line(old: str, changes: list[Edit]) -> bool:
    """Knows a line that was masked in the prompt alone: it differs by its asterisks only."""
    old_lines = old.split("\n")
    for change in changes:
        for line in filter(ASTERISKS.search, change.text.split("\n")):
            covered = re.compile(re.escape(line).replace(r"\*", "."))
            gone = old_lines[change.line - 1 : change.end_line - 1]
            gone = [text for text in gone if re.search(r"\w", text)]  # no rule or underline
            if line not in gone and any(map(covered.fullmatch, gone)):
                return True
    return False


def _edited_texts(
    instructions: Sequence[Instruction], before: dict[str, str | None], mask: Mask
) -> dict[str, str | None]:
    texts = dict(before)
    problems: list[Finding] = []
    for instruction in instructions:
        try:
            texts[instruction.path] = _edited_text(instruction, texts[instruction.path], mask)
        except Rejected as rejected:
            problems += rejected.findings
        if len(problems) >= MAX_PROBLEMS:
            break
    if problems:
        raise Rejected(*problems)
    return texts


def _edited_text(instruction: Instruction, text: str | None, mask: Mask) -> str | None:
    match instruction:
        case Malformed(path, reason):
            raise Rejected(problem("malformed", path, reason))
        case Write(_, whole):
            return _with_old_ending(whole, text or "")
        case Replace(_, (("", whole),)) if not text:
            return whole
        case Replace() if text is not None:
            return replaced(instruction, text, mask)
        case Delete() if text is not None:
            return None
    path, hint = instruction.path, "Check the path, or create it with FILE."
    raise Rejected(problem("no-match", path, f"There is no file {path}", hint))


def _with_old_ending(whole: str, old: str) -> str:
    """Keeps a last line without its line end, since a code block cannot show that."""
    last_line = old.rpartition("\n")[2]
    keeps_last_line = bool(last_line) and whole.endswith(f"\n{last_line}\n")
    only_adds_line_end = whole == f"{old}\n"
    return whole.removesuffix("\n") if keeps_last_line and not only_adds_line_end else whole


def _encode(path: str, source: Source | None, changes: list[Edit]) -> bytes:
    """Gives the file's new bytes. A line that stays keeps its bytes, and with them any secret."""
    written = "".join(change.text for change in changes)
    if source and UNDECODED in source.text and UNDECODED in written:
        message = f"The edit of {path} would lose bytes that are not {source.encoding}"
        raise _refusal(path, message, f"Leave each line with {UNDECODED} exactly as it is.")
    encoding = (source or Source(path, written.encode(errors="replace"))).encoding
    try:
        # This is strict, unlike `Source.edited`, which has undecodable bytes to keep.
        data = written.encode(encoding)
        result = _edited_source(source, changes) if source else Source(path, data)
    except UnicodeError as error:
        fault = "is damaged"
        if isinstance(error, UnicodeEncodeError):
            fault = f"has no {error.object[error.start]!r}"
        message = f"{path} is saved as {encoding}, which {fault}"
        raise _refusal(path, message, "Use an escape sequence.") from error
    if result.is_binary or (source and source.is_binary):  # no rule reads those
        raise _refusal(path, f"{path} is a binary file, or would become one")
    _require_small(path, result.data)
    return result.data


def _edited_source(source: Source, changes: list[Edit]) -> Source:
    saved_as = f"saved as {source.encoding}"
    if source.edited([]) != source:  # as in cp932, which has two codes for some characters
        message = f"{source.path} cannot be {saved_as} without changing other lines"
        raise _refusal(source.path, message)
    result = source.edited(changes)
    as_written = result.data.decode(source.encoding, "replace")
    as_read = result.data.decode(result.encoding, "replace")
    if as_read != as_written and UNDECODED not in source.text:
        hint = "Leave its coding line as it is."
        raise _refusal(source.path, f"{source.path} is {saved_as}", hint)
    return result


def _require_small(path: str, data: bytes) -> None:
    if len(data) > MAX_SOURCE_BYTES:
        raise _refusal(path, f"{path} is over {MAX_SOURCE_BYTES // 10**6} MB, or would be")


def _refusal(path: str, message: str, hint: str | None = None) -> Rejected:
    return Rejected(problem("refused", path, message, hint))
