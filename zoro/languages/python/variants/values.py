"""Other values of the same kind as a number or a text. The likeliest to matter come first."""

import re
from collections.abc import Iterator
from random import Random

from zoro.languages.python.variants.material import Material

TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)
ODD_TEXTS = (
    *(" ", "\n", "\t", "\r\n", "\n\n", "é", "ß", "中", "0", "-1", "1.5", "a", "A", "_"),
    *".,:;-+/\\'\"#%&*=?@|<>()[]{}$!`~",
)
DRAWS = 150  # for one text
FIRST_WORDS = 12


def integers(value: int, material: Material) -> Iterator[int]:
    yield from (0, 1, -1, value + 1, value - 1, -value, 2)
    for number in list(material.numbers)[:FIRST_WORDS]:
        yield from (int(number), int(number) - 1, int(number) + 1, -int(number))
    yield from (value * 2, value // 2, 3, 5, 10, 11, 60, 100, 255, 999, 1000, value * 1000 + 1)


def floats(value: float, material: Material) -> Iterator[float]:
    yield from (value + 0.5, float(value), 0.0, -value - 0.5, 0.5, value + 0.999, 0.001)
    for number in list(material.numbers)[:FIRST_WORDS]:
        yield from (float(number), number - 0.01, number + 0.5)
    yield from (value / 3, value * 1000.1, 1e-9, 1e18)


def texts(value: str, material: Material, random: Random) -> Iterator[str]:
    yield from ("", value[:1], value.upper(), value.lower(), f" {value} ", f"{value}\n")
    for word in list(material.words)[:FIRST_WORDS]:
        yield from (value + word, word, word + value)
    yield from (value * 2, value[:-1], value[1:], f"{value}é", value.strip(), f"{value} {value}")
    yield from list(material.texts)[:FIRST_WORDS]
    # A long text has more places at which to differ.
    for _ in range(DRAWS + 4 * min(len(value), DRAWS)):
        text = _edited(value, material, random)
        yield _edited(text, material, random) if random.random() < 0.25 else text


def _edited(text: str, material: Material, random: Random) -> str:
    parts = text.splitlines(keepends=True) if random.random() < 0.15 else TOKEN.findall(text)
    at = random.randrange(len(parts) + 1)
    old = "".join(parts[at : at + 1])
    word = _word(parts, material, random)
    number = str(random.choice([*material.numbers, 0, 1, 9, 10, 99, "00", "01", 12345]))
    alike = number if old.isdigit() else old.swapcase()
    new = random.choice(
        ["", "", word, word, word + old, word + old, f"{word} {old}", old * 2, alike]
    )
    match random.randrange(12):
        case 0:
            return "".join(parts[:at])
        case 1:
            return "".join(parts[at:])
        case 2:
            return "".join([*parts[:at], *parts[at + random.randint(2, 4) :]])
    return "".join([*parts[:at], new, *parts[at + 1 :]])


def _word(parts: list[str], material: Material, random: Random) -> str:
    sources = (material.words, material.words, material.nearby_words, ODD_TEXTS, ODD_TEXTS, parts)
    if material.texts and random.random() < 0.15:
        tokens = TOKEN.findall(random.choice(list(material.texts))) or [""]
        start = random.randrange(len(tokens))
        return "".join(tokens[start : start + random.randint(1, 6)])
    return random.choice(list(random.choice([source for source in sources if source])))
