"""Names a few of many things in a sentence."""

from collections.abc import Sequence


def first_few(names: Sequence[str], most: int = 5) -> str:
    """Gives "a, b and 3 more"."""
    more = len(names) - most
    return ", ".join(names[:most]) + (f" and {more} more" if more > 0 else "")
