"""Puts a plain password back into a line that a model copied or edited with its mask."""

import re
from collections import defaultdict
from itertools import takewhile

from zoro.core.secrets import find_suspects, mask

MASK = re.compile(r"\*{3,}")


def with_passwords_restored(written: str, original: str) -> str:
    """Gives `written` with the plain passwords of the file `original` in place of their masks.

    Tests log in with such passwords, so an executor must be able to repeat them. A mask stays if
    it could stand for several, or if the password would no longer be masked where it now stands.
    Tokens and keys are never put back.
    """
    if not MASK.search(written):
        return written
    leads: dict[str, set[str]] = defaultdict(set)  # what stands before each password, reversed
    shown = mask(original)
    for secret in find_suspects(original):
        if secret.certainty != "certain":
            leads[original[secret.start : secret.end]].add(_lead(shown, secret.start))

    def restored(stars: re.Match[str]) -> str:
        lead = _lead(stars.string, stars.start())
        likeness = {
            password: max(_shared_start(lead, known) for known in known_leads)
            for password, known_leads in leads.items()
            if len(password) == len(stars[0])
        }
        best = [password for password in likeness if likeness[password] == max(likeness.values())]
        return best[0] if len(best) == 1 else stars[0]

    def restored_line(line: re.Match[str]) -> str:
        result = MASK.sub(restored, line[0])
        return result if mask(result) == mask(line[0]) else line[0]

    return re.sub(r".+", restored_line, written)


def _shared_start(one: str, other: str) -> int:
    pairs = zip(one, other, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _lead(text: str, offset: int) -> str:
    return text[text.rfind("\n", 0, offset) + 1 : offset][::-1]
