"""Makes up texts that a regular expression matches."""

import random
import string
from re import _parser

_CHARACTERS = string.ascii_letters + string.digits + string.punctuation + " " * 20
_CATEGORIES = {
    "DIGIT": str.isdigit,
    "SPACE": str.isspace,
    "WORD": lambda character: character.isalnum() or character == "_",
}


def samples(pattern, count=3000):
    """The same on every run. Anchors are passed over, so a few of them do not match."""
    parsed, chance = _parser.parse(pattern), random.Random(1)
    return [_text(parsed, chance) for _ in range(count)]


def _text(parsed, chance):
    return "".join(_piece(str(kind), value, chance) for kind, value in parsed)


def _piece(kind, value, chance):
    match kind:
        case "AT":
            return ""
        case "LITERAL":
            return chr(value)
        case "BRANCH":
            return _text(chance.choice(value[1]), chance)
        case "SUBPATTERN":
            return _text(value[3], chance)
        case "MAX_REPEAT" | "MIN_REPEAT":
            least, most, inner = value
            return "".join(
                _text(inner, chance) for _ in range(chance.randint(least, min(most, least + 3)))
            )
        case "ANY":
            return chance.choice(_CHARACTERS)
        case "NOT_LITERAL":
            return chance.choice(_CHARACTERS.replace(chr(value), ""))
    members = [(str(kind), value) for kind, value in value]
    is_negated = members[0][0] == "NEGATE"
    pool = _CHARACTERS + "".join(chr(value) for kind, value in members if kind == "LITERAL")
    draws = iter(lambda: chance.choice(pool), None)
    return next(
        draw for draw in draws if any(_holds(*member, draw) for member in members) != is_negated
    )


def _holds(kind, value, character):
    if kind == "CATEGORY":
        return _CATEGORIES[str(value).rpartition("_")[2]](character) != ("NOT" in str(value))
    return (
        ord(character) == value
        if kind == "LITERAL"
        else kind == "RANGE" and value[0] <= ord(character) <= value[1]
    )
