"""Turns edit instructions into bytes: all of them, or none and the reasons."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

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


def apply(instructions: Sequence[Instruction], read: Reader, mask: Mask) -> Edits:
    """Makes the edits on the masked text, which is what the model saw. Raises Rejected."""
    sources = {path: read(path) for path in dict.fromkeys(item.path for item in instructions)}
    shown: dict[str, str | None] = dict.fromkeys(sources)
    has_secrets = False
    for path, source in sources.items():
        if source:
            _require_small(path, source.data)
            shown[path] = mask(source.text)
            has_secrets |= shown[path] != source.text
    edits: Edits = {}
    for path, text in _edited_texts(instructions, shown, mask).items():
        if text is None:
            edits[path] = None
            continue
        changes = edits_between(shown[path] or "", text)
        if source := sources[path]:
            changes = [_with_passwords(change, source) for change in changes]
        if _writes_mask(shown[path] or "", changes, has_secrets):
            message = f"The edit of {path} would write a mask (***) where a secret stands"
            raise _refusal(path, message, "Leave each line with a masked secret exactly as it is.")
        edits[path] = _encode(path, sources[path], changes)
    return edits


def _with_passwords(change: Edit, source: Source) -> Edit:
    return replace(change, text=with_passwords_restored(change.text, source.text))


def _writes_mask(old: str, changes: list[Edit], has_secrets: bool) -> bool:
    """Also knows a line that was masked in the prompt alone: it differs by its asterisks only."""
    old_lines = old.split("\n")
    for change in changes:
        for line in filter(ASTERISKS.search, change.text.split("\n")):
            covered = re.compile(re.escape(line).replace(r"\*", "."))
            gone = old_lines[change.line - 1 : change.end_line - 1]
            gone = [text for text in gone if re.search(r"\w", text)]  # no rule or underline
            if has_secrets or (line not in gone and any(map(covered.fullmatch, gone))):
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
