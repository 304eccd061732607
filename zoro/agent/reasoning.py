"""Takes a model's reasoning out of its reply, so that no draft in it counts as the answer."""

import re

TAGS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<reasoning>": "</reasoning>",
    "<thought>": "</thought>",
    "[think]": "[/think]",
    "<|channel>thought": "<channel|>",
}
OPENING = re.compile(rf"\s*+({'|'.join(map(re.escape, TAGS))})", re.IGNORECASE)
CLOSING = re.compile("|".join(map(re.escape, TAGS.values())), re.IGNORECASE)
# Between these lines stands a file's text, in which a tag is only text.
FENCE = re.compile(r"[ \t]*+(`{3,}+|~{3,}+)[^`]*+|(<{5,9} ?SEARCH)\s*+")
END_OF_EDIT = re.compile(r">{5,9} ?REPLACE")
LINE = re.compile(r".*\n?")


def without_reasoning(reply: str) -> str:
    """Gives the reply less each block of reasoning that starts a line outside a code block.

    A block that is never closed takes the rest of the reply. A closing tag alone takes all that
    stands before it, since some servers open the block in the prompt.
    """
    reply = reply.removeprefix("\ufeff")
    kept: list[str] = []
    position, fence = 0, ""
    while line := _line_at(reply, position):
        start, position = position, position + len(line)
        if fence:
            fence = "" if _closes(line, fence) else fence
        elif opening := OPENING.match(line):
            position = _end_of_block(reply, opening[1], start + opening.end())
            continue
        elif opened := FENCE.fullmatch(line):
            fence = opened[1] or opened[2]
        elif end := _end_of_lone_closing(line):
            kept, position = [], start + end
            continue
        kept.append(line)
    return "".join(kept)


def _line_at(text: str, position: int) -> str:
    match = LINE.match(text, position)
    return match[0] if match else ""


def _closes(line: str, fence: str) -> bool:
    if fence.startswith("<"):
        return bool(END_OF_EDIT.match(line))
    return line.strip().startswith(fence) and not line.strip().strip(fence[0])


def _end_of_block(reply: str, opening: str, start: int) -> int:
    closing = re.compile(re.escape(TAGS[opening.lower()]), re.IGNORECASE).search(reply, start)
    return closing.end() if closing else len(reply)


def _end_of_lone_closing(line: str) -> int:
    """Gives 0 for a line that has no closing tag, or only speaks of one."""
    closing = CLOSING.search(line)
    if not closing:
        return 0
    before, after = line[: closing.start()], line[closing.end() :].strip()
    is_quoted = before.count('"') % 2 == 1 or before.count("`") % 2 == 1
    is_argument = re.match(r"\W*(READ|FIND|RUN|ASK|DISPUTE|TASK)\W*:", before)
    is_at_edge = not before.strip() or not after or after.startswith(("{", "```"))
    return closing.end() if is_at_edge and not is_argument and not (is_quoted and after) else 0
