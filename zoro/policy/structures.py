"""The structural patterns of `match`, and their fixes. A bad one raises ValueError."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice, product
from typing import TYPE_CHECKING, Any

from zoro.core.spelling import did_you_mean
from zoro.languages.flaws import grammar_errors
from zoro.languages.table import LANGUAGES

if TYPE_CHECKING:
    from ast_grep_py import SgNode

Structure = str | Mapping[str, Any]  # a pattern, or a rule object of ast-grep's

VARIABLE = re.compile(r"\$(?:\$\$)?([A-Z_][A-Z0-9_]*)|\$\$\$")
MANY = re.compile(r"\$\$\$[A-Z0-9_]*")
STRING = re.compile(r"""(?s)(\"{3}|'{3}|["'`])((?:\\.|[^\\])*?)\1""")
MAX_SAMPLES = 64
MAX_SPELLINGS = 81  # of a pattern's quotes; past it, all its strings must have the same ones
RELATIONS = ("inside", "has", "follows", "precedes")
_OF_ONE = (*RELATIONS, "not", "stopBy")
_OF_MANY = ("all", "any")
_OF_TEXT = ("kind", "regex", "field", "nthChild")
KEYS = ("pattern", *_OF_TEXT, *_OF_ONE, *_OF_MANY)


def find_structure(root: SgNode, structure: Structure, language: str) -> list[SgNode]:
    try:
        return _find(root, structure, language)
    except RuntimeError:  # TypeScript has two grammars, and a pattern may be code in only one
        return []


def as_meant(structure: Structure, template: str | None) -> Structure:
    """A pattern whose fix changes only its quotes is about those, and keeps them."""
    alike = str.maketrans("'`", '""')
    if isinstance(structure, str) and structure.translate(alike) == (template or "").translate(
        alike
    ):
        return {"pattern": {"context": structure}}
    return structure


def required_word(structure: Structure) -> str:
    """Gives a word that all code of this structure has, or ""."""
    pattern = structure if isinstance(structure, str) else structure.get("pattern")
    words = re.findall(r"\w*", VARIABLE.sub(" ", pattern)) if isinstance(pattern, str) else [""]
    return str(max(words, key=len))


def shown(structure: Structure) -> str:
    """Gives it on one line, a rule object as YAML writes it."""

    def flow(value: object) -> str:
        if isinstance(value, Mapping):
            return "{" + ", ".join(f"{key}: {flow(item)}" for key, item in value.items()) + "}"
        return f"[{', '.join(map(flow, value))}]" if isinstance(value, list) else str(value)

    return " ".join(flow(structure).split())


def check_structure(structure: Structure, language: str) -> None:
    """A pattern must match code made from itself, since ast-grep takes broken ones silently."""
    from ast_grep_py import SgRoot

    for pattern in _patterns(structure):
        samples = _samples(pattern, language)
        if not any(find_structure(sample, pattern, language) for sample in samples):
            raise ValueError(
                f"The pattern `{pattern.strip()}` does not parse "
                f"as one {language} expression or statement."
            )
    if isinstance(structure, str):
        return
    if not structure.keys() & {"pattern", "kind", "regex", *_OF_MANY}:
        raise ValueError(
            "`match` needs `pattern`, `kind`, `regex`, `any` or `all` to say what it is."
        )
    refusals = []
    for grammar in _grammars(language):
        try:
            _find(SgRoot("", grammar).root(), structure, language)
        except Exception as error:  # ast-grep raises no narrower one
            refusals.append(str(error).partition("\n\nStack backtrace")[0].split("\n")[-1])
        else:
            return
    reason = re.sub(r"^\s*(?:\d+|error): ", "", refusals[0]).rstrip(".")
    raise ValueError(f"`match` is no rule for {language}: {reason}.")


def check_template(template: str, structure: Structure, language: str) -> None:
    variables = (found[0] for found in VARIABLE.finditer(shown(structure)))
    captured = {name for name in variables if not name.lstrip("$").startswith("_")} - {"$$$"}
    for found in VARIABLE.finditer(template):
        if found[0] not in captured:
            advice = (
                did_you_mean(found[0], captured)
                or " Give it a name there, such as $VALUE or $$$ARGS."
            )
            raise ValueError(f"`match` captures no `{found[0]}`.{advice}")
    samples = islice(_samples(template, language), 1) if template else ()
    if any(find_structure(sample, as_meant(structure, template), language) for sample in samples):
        raise ValueError("What `fix` writes would match again, so fixing would never end.")


def _find(root: SgNode, structure: Structure, language: str) -> list[SgNode]:
    config: Any = {"rule": _rule(structure, language)}
    return root.find_all(config)


def _rule(structure: Structure, language: str) -> dict[str, Any]:
    """Gives the rule for ast-grep, in which each pattern stands in all its spellings."""
    rule: dict[str, Any] = {"pattern": structure} if isinstance(structure, str) else {**structure}
    for key in _OF_ONE:
        if isinstance(rule.get(key), Mapping):
            rule[key] = _rule(rule[key], language)
    for key in rule.keys() & _OF_MANY:
        rule[key] = [_rule(item, language) for item in rule[key]]
    if isinstance(rule.get("pattern"), str):
        spellings = _spellings(rule.pop("pattern"), language)
        either = {"any": [{"pattern": _in_context(one, language)} for one in spellings]}
        rule["all"] = [either, *rule.get("all", ())]
    return rule


def _patterns(structure: object) -> Iterator[str]:
    """Yields the plain patterns, and checks the shape of a rule object on the way."""
    if isinstance(structure, str):
        yield structure
        return
    if not isinstance(structure, Mapping) or not structure:
        raise ValueError("`match` takes a pattern, or a mapping such as {pattern: …, inside: …}.")
    for key, value in structure.items():
        if key not in KEYS:
            advice = did_you_mean(key, KEYS) or f" Choose from: {', '.join(KEYS)}."
            raise ValueError(f"Unknown key `{key}` in `match`.{advice}")
        if key == "pattern" and isinstance(value, str):
            yield value
        elif key in _OF_MANY or (key in _OF_ONE and value not in ("end", "neighbor")):
            rules = value if key in _OF_MANY else [value]
            if not isinstance(rules, list) or not all(isinstance(one, Mapping) for one in rules):
                shape = "a list of mappings" if key in _OF_MANY else "a mapping"
                raise ValueError(f"`{key}` takes {shape}, such as {{kind: …}} or {{pattern: …}}.")
            for rule in rules:
                yield from _patterns(rule)


@cache
def _spellings(pattern: str, language: str) -> list[str]:
    """Gives the pattern with each kind of quote around each string that can have any."""
    quotes = LANGUAGES[language].quotes
    strings = [
        found
        for found in STRING.finditer(pattern)
        if len(found[1]) == 1 and found[1] in quotes and not re.search(r"[\"'`\n]|\$\{", found[2])
    ]
    if len(quotes) ** len(strings) <= MAX_SPELLINGS:
        choices = list(product(quotes, repeat=len(strings)))
    else:
        choices = [(quote,) * len(strings) for quote in quotes]
    spellings = [pattern]
    for choice in choices:
        characters = list(pattern)
        for string, quote in zip(strings, choice, strict=True):
            characters[string.start()] = characters[string.end() - 1] = quote
        spelling = "".join(characters)
        # A template cannot stand everywhere, as in an import.
        if spelling != pattern and next(_samples(spelling, language), None):
            spellings.append(spelling)
    return spellings


@cache
def _in_context(pattern: str, language: str) -> str | dict[str, str]:
    """Gives a call together with the code around it, in a language that needs that."""
    from ast_grep_py import SgRoot

    known = LANGUAGES[language]
    if not known.pattern_context:
        return pattern
    plain = VARIABLE.sub("value", pattern.strip())
    root = SgRoot(known.pattern_context.replace("{}", plain), known.name).root()
    call = root.find(kind="call_expression")
    if not call or call.text() != plain:
        return pattern
    return {"context": known.pattern_context.replace("{}", pattern), "selector": call.kind()}


def _grammars(language: str) -> list[str]:
    known = LANGUAGES[language]
    return list(dict.fromkeys(known.grammar(f"sample{suffix}") for suffix in known.suffixes))


def _samples(pattern: str, language: str) -> Iterator[SgNode]:
    """Trees of valid code that is the pattern with its variables filled in."""
    from ast_grep_py import SgRoot

    first, *rest = MANY.split(pattern.strip())
    for fillers in islice(product(("many", ""), repeat=len(rest)), MAX_SAMPLES):
        code = VARIABLE.sub(r"var\1", first + "".join(map(operator.add, fillers, rest)))
        for grammar, setting in product(_grammars(language), LANGUAGES[language].surroundings):
            root = SgRoot(setting.replace("{}", code), grammar).root()
            if _is_whole(root):
                yield root


def _is_whole(root: SgNode) -> bool:
    """An empty block is Python's own, and not made up by the parser."""
    return all(node == root or node.kind() == "block" for node in grammar_errors(root))
