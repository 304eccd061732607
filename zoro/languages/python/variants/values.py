"""Other values of the same kind as a number or a text. The likeliest to matter come first."""

import re
from collections.abc import Iterator
from random import Random
from textwrap import dedent, indent

from zoro.languages.python.variants.material import Material

TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)
ODD_TEXTS = (
    *(" ", "\n", "\t", "\r\n", "\n\n", "é", "ß", "中", "%20", "0", "-1", "1.5", "a", "A", "_"),
    *".,:;-+/\\'\"#%&*=?@|<>()[]{}$!`~",
)
DRAWS = 150  # for one text
FIRST_WORDS = 12
LONG = 70  # characters, which is past many a limit


def integers(value: int, material: Material) -> Iterator[int]:
    yield from (0, 1, -1, value + 1, value - 1, -value, 2)
    for number in list(material.numbers)[:FIRST_WORDS]:
        yield from (int(number), int(number) - 1, int(number) + 1, -int(number))
    yield from (value * 2, value // 2, 3, 5, 10, 11, 60, 100, 255, 999, 1000, value * 1000 + 1)
    yield 10**20


def floats(value: float, material: Material) -> Iterator[float]:
    yield from (value + 0.5, float(value), 0.0, -value - 0.5, 0.5, value + 0.999, 0.001)
    for number in list(material.numbers)[:FIRST_WORDS]:
        yield from (float(number), number - 0.01, number + 0.5)
    yield from (value / 3, value * 1000.1, 1e-9, 1e18)


def texts(value: str, material: Material, random: Random) -> Iterator[str]:
    yield from ("", value[:1], value.upper(), value.lower(), f" {value} ", f"{value}\n")
    # The change's own tests have texts that get to its new lines.
    yield from sorted(material.texts, key=lambda text: -_likeness(text, value))[:FIRST_WORDS]
    for word in list(material.words)[:FIRST_WORDS]:
        yield from (value + word, word, word + value)
    yield from (value * 2, value[:-1], value[1:], f"{value}é", value.strip(), f"{value} {value}")
    yield indent(value, "    ")
    # A long text has more places at which to differ.
    for _ in range(DRAWS + 4 * min(len(value), DRAWS)):
        text = _edited(value, material, random)
        yield _edited(text, material, random) if random.random() < 0.25 else text


def _likeness(one: str, other: str) -> float:
    ours, theirs = set(TOKEN.findall(one)), set(TOKEN.findall(other))
    return len(ours & theirs) / (len(ours | theirs) or 1)


def _edited(text: str, material: Material, random: Random) -> str:
    if "\n" in text.strip() and random.random() < 0.4:
        return _with_other_lines(text, material, random)
    if material.wholes and random.random() < 0.12:
        return _spliced(text, random.choice(material.wholes), random)
    parts = TOKEN.findall(text)
    at = random.randrange(len(parts) + 1)
    old = "".join(parts[at : at + 1])
    word = _word(parts, material, random)
    match random.randrange(15):
        case 0:
            return "".join(parts[:at])
        case 1:
            return "".join(parts[at:])
        case 2:
            return "".join([*parts[:at], *parts[at + random.randint(2, 4) :]])
        case 6:
            new = old[:1] * LONG + old
        case 3 | 4 | 5:
            new = _like(old, parts, material, random)
        case _:
            new = random.choice(["", word, word, word + old, word + old, f"{word} {old}", old * 2])
    return "".join([*parts[:at], new, *parts[at + 1 :]])


def _spliced(text: str, other: str, random: Random) -> str:
    """Puts another test's text after this one or inside it, so that two features meet."""
    if "\n" not in text:
        parts = TOKEN.findall(text)
        at = random.randrange(len(parts) + 1)
        return "".join([*parts[:at], other, *parts[at:]])
    lines = text.split("\n")
    at = random.randrange(len(lines))
    margin = lines[at][: len(lines[at]) - len(lines[at].lstrip())] + random.choice(["", "    "])
    return "\n".join(
        [*lines[: at + 1], indent(dedent(other).strip("\n"), margin), *lines[at + 1 :]]
    )


def _with_other_lines(text: str, material: Material, random: Random) -> str:
    lines = text.split("\n")
    at = random.choice([index for index, line in enumerate(lines) if line.strip()])
    old = lines[at]
    margin = old[: len(old) - len(old.lstrip())]
    other = margin + random.choice(random.choice([lines, material.samples or lines])).lstrip()
    choices = [[], [old, other], [old, other], [other, old], [other], [old, ""], [f"    {old}"]]
    lines[at : at + 1] = random.choice(choices)
    return "\n".join(lines)


def _like(token: str, parts: list[str], material: Material, random: Random) -> str:
    """Gives a number for a number, a word for a word and a sign for a sign."""
    if token.isdigit():
        nearby = [int(token[:9]) + 1, max(int(token[:9]) - 1, 0)] if token.isascii() else []
        return str(random.choice([*material.numbers, *nearby, 0, 1, 9, 10, 99, "00", "01", 12345]))
    others = (_word(parts, material, random) for _ in range(8))
    fitting = (word for word in others if word.isidentifier() == token.isidentifier())
    return token.swapcase() if random.random() < 0.15 else next(fitting, "")


def _word(parts: list[str], material: Material, random: Random) -> str:
    if material.samples and random.random() < 0.25:
        tokens = TOKEN.findall(random.choice(material.samples))
        start = random.randrange(len(tokens))
        return "".join(tokens[start : start + random.choice([1, 1, 2, 3, 5])])
    sources = (material.words, material.words, material.nearby_words, ODD_TEXTS, ODD_TEXTS, parts)
    return random.choice(list(random.choice([source for source in sources if source])))
