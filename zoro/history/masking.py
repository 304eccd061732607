"""Masks the free text of an event, and leaves alone the names that Zoro reads back."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, Literal, TypeVar, cast, get_args, get_origin

Value = TypeVar("Value")
Mask = Callable[[str], str]

# These fields hold paths, ids, hashes and options. A known value may be a word that stands in one.
NAMES = frozenset(
    {
        *("path", "paths", "files", "folder", "seen", "skills", "allow", "must_pass", "items"),
        *("config", "python", "base", "policy_from", "checked", "continues", "project"),
        *("id", "key", "exact", "attempt", "fingerprint", "rule", "check", "cause"),
        *("model", "models", "executor", "mentor", "efforts"),
    }
)


def masked(value: Value, mask: Mask) -> Value:
    """Gives a copy of an event, or of a part of one, with its secrets masked."""
    result: Any = value
    if isinstance(value, str):
        result = mask(value)
    elif isinstance(value, tuple):
        result = tuple(masked(item, mask) for item in value)
    elif is_dataclass(result) and not isinstance(result, type):
        texts = {}
        for field in fields(result):
            if field.name not in NAMES and not _is_literal(field.type):
                texts[field.name] = masked(getattr(result, field.name), mask)
        result = replace(result, **texts)
    return cast(Value, result)


def _is_literal(annotation: object) -> bool:
    return get_origin(annotation) is Literal or any(map(_is_literal, get_args(annotation)))
