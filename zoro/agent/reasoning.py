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
TAG = re.compile("|".join(map(re.escape, (*TAGS, *TAGS.values()))), re.IGNORECASE)
ARGUMENT = re.compile(r"\W*+(READ|FIND|RUN|ASK|DISPUTE|TASK)\W*:")
HEADING = re.compile(r"\b(?:FILE|EDIT)\W{0,3}:")
# Between these lines stands a file's text, in which a tag is only text.
FENCE = re.compile(r"[ \t]*+(`{3,}+|~{3,}+)[^`]*+|(<{5,9} ?SEARCH)\s*+")
END_OF_EDIT = re.compile(r">{5,9} ?REPLACE")
LINE = re.compile(r".*\n?")


def without_reasoning(reply: str) -> str:
    """Gives the reply less each block of reasoning. A tag in quotes or in a code block is text.

    A block that is never closed takes the rest of the reply. A closing tag alone takes all that
    stands before it, since some servers open the block in the prompt.
    """
    reply = reply.removeprefix("\ufeff")
    kept: list[str] = []
    position = 0
    open_until: dict[str, int] = {}  # for each sort of fence, how far none of that sort closes
    while line := _line_at(reply, position):
        start, position = position, position + len(line)
        tag = _unquoted_tag(line)
        if tag and tag[0].lower() in TAGS:
            before = line[: tag.start()]
            kept.append(f"{before}\n" if before.strip() else "")
            position = _end_of_block(reply, tag[0], start + tag.end())
        elif tag:
            kept, position = [], start + tag.end()
        else:
            opened = FENCE.fullmatch(line)
            fence = (opened[1] or opened[2]) if opened else ""
            if fence and start >= open_until.get(fence, 0):
                end, is_closed = _end_of_fence(reply, fence, position)
                if is_closed:
                    position = end
                else:
                    open_until[fence] = end
            kept.append(reply[start:position])
    return "".join(kept)


def _end_of_fence(reply: str, fence: str, position: int) -> tuple[int, bool]:
    """Gives where a code block ends, and whether it is closed there.

    One that the reasoning left open ends where the answer, after a closing tag, opens its own.
    """
    is_past_tag, previous = False, ""
    while line := _line_at(reply, position):
        closes = _closes(line, fence)
        is_fence = line.lstrip().startswith(fence)
        if is_past_tag and is_fence and (HEADING.search(previous) or not closes):
            break
        position += len(line)
        if closes:
            return position, True
        if tag := _unquoted_tag(line):
            is_past_tag |= tag[0].lower() not in TAGS
        previous = line if line.strip() else previous
    return position, False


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


def _unquoted_tag(line: str) -> re.Match[str] | None:
    if ARGUMENT.match(line):
        return None
    for tag in TAG.finditer(line):
        before, after = line[: tag.start()].replace('\\"', ""), line[tag.end() :]
        is_quoted = (
            (before.count('"') % 2 and '"' in after)
            or (before.replace("```", "").count("`") % 2 and "`" in after)
            or (before.endswith("'") and after.startswith("'"))
        )
        if not is_quoted:
            return tag
    return None
