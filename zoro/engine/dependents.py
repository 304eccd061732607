"""Finds the unchanged files that use something which a change removed or altered."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from zoro.languages.paths import folder_of
from zoro.languages.table import LANGUAGES

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from zoro.languages.language import Language
    from zoro.workspace.change import Change, Snapshot

WORD = r"[A-Za-z@][\w@/.-]*"


def dependents(change: Change, paths: Iterable[str]) -> set[str]:
    """Returns those of the given paths. It errs towards too many, since old findings stay old."""
    before, after = change.before, change.after
    if not before:
        return set()
    old_paths = [path for path in paths if path in before.ids]
    found: set[str] = set()
    for language in LANGUAGES.values():
        found.update(language.dependents(before, after, old_paths))
        manifests = filter(language.declares_imports, old_paths)
        for folder in _folders_that_lost_a_word(before, after, manifests):
            found.update(_code_in(folder, language, after))
    return found


def _folders_that_lost_a_word(
    before: Snapshot, after: Snapshot, manifests: Iterable[str]
) -> Iterator[str]:
    """Any import there may now be undeclared, since a package's name need not be its module's."""
    for old in list(before.sources(manifests)):
        new = after.source(old.path)
        if set(re.findall(WORD, old.text)) - set(re.findall(WORD, new.text if new else "")):
            yield folder_of(old.path).removesuffix("requirements/")


def _code_in(folder: str, language: Language, files: Snapshot) -> list[str]:
    suffixes = language.suffixes
    return [path for path in files.ids if path.startswith(folder) and path.endswith(suffixes)]
