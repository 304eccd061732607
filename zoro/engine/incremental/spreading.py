"""Follows changed names along the imports, to each Python file that can see one.

A module goes by the last part of its name, so that no way of finding modules is assumed.
"""

import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cached_property

from zoro.engine.incremental.statements import (
    OWN_NAMES,
    STARRED,
    Statement,
    UnboundedError,
    is_utf8,
    statements,
    words,
)
from zoro.languages.paths import module_name
from zoro.languages.python.imports import imported_names
from zoro.languages.source import Source

# With one of these, a module may have any name, or any submodule.
UNBOUNDED = frozenset({STARRED, "__getattr__", "__path__"})
MAX_SEARCHED = 20  # names, past which it is quicker to index every file
_ATTRIBUTE = re.compile(r"\.(?<!\.\.)(?=(?:[\s\\]|#.*)*+(\w+))")
_PROBED = re.compile(r"""hasattr\([^"']*["'](\w+)""")


def changed_names(old: Sequence[Statement], new: Sequence[Statement]) -> set[str]:
    """Gives what the statements bind that were added, removed, edited or moved."""
    matcher = SequenceMatcher(None, [each.shape for each in old], [each.shape for each in new])
    names: set[str] = set()
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if tag != "equal":
            names.update(*(each.binds for each in (*old[start:end], *new[new_start:new_end])))
    if OWN_NAMES in names:
        names.update(*(each.binds for each in old))
    return names


class Module:
    """A file, and the names in it whose meaning may have changed."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.name = module_name(source.path, "__init__").removesuffix("-stubs")
        self.changed: set[str] = set()

    def may_hold(self, names: Iterable[str]) -> bool:
        return self._hides_names or any(name.encode() in self.source.data for name in names)

    @cached_property
    def _hides_names(self) -> bool:
        """Tells whether it can have a name that its bytes do not show."""
        data = self.source.data
        is_plain = data.isascii() or unicodedata.is_normalized("NFKC", self.source.text)
        return not (is_plain and is_utf8(self.source)) or bool(re.search(rb"import[\s\\]*\*", data))

    @cached_property
    def attributes(self) -> frozenset[str]:
        """Holds the names that it may take from a module which it has as an object."""
        text = self.source.text
        return words(" ".join([*_ATTRIBUTE.findall(text), *_PROBED.findall(text)]))

    @cached_property
    def imports(self) -> list[list[str]]:
        """Holds the parts of each imported name. A relative one starts with empty parts."""
        names = {name for name, _ in imported_names(self.source.text)}
        return [unicodedata.normalize("NFKC", name).split(".") for name in names]

    @cached_property
    def _statements(self) -> list[Statement]:
        return statements(self.source)

    def absorb(self, bound: set[str], seen: set[str]) -> set[str]:
        """Takes names that it binds and names that it sees, and gives its newly changed names."""
        names = set(bound)
        pending = bound | seen
        while pending:
            hit = (each for each in self._statements if not pending.isdisjoint(each.mentions))
            found = set().union(*(each.binds for each in hit))
            if OWN_NAMES in pending:
                found.update(*(each.binds for each in self._statements))
            pending = found - names - self.changed
            names |= pending
        names -= {*self.changed, OWN_NAMES}
        self.changed |= names
        return names


class Spread:
    """Raises UnboundedError where it cannot tell, or where more than `limit` files are affected."""

    def __init__(self, sources: Iterable[Source], limit: int) -> None:
        self._modules = {source.path: Module(source) for source in sources}
        self._limit = limit
        self._known = {module.name for module in self._modules.values()} | sys.stdlib_module_names
        self.affected: set[str] = set()  # the files that can see a changed name
        if any(module.source.is_binary for module in self._modules.values()):
            raise UnboundedError

    @property
    def altered(self) -> list[str]:
        """Holds the files of which other files may now see something else."""
        return [path for path, module in self._modules.items() if module.changed]

    def follow(self, edited: Mapping[str, set[str]], moved: set[str]) -> None:
        """`edited` has each file's changed names, and `moved` the modules that came or went."""
        fresh: dict[str, set[str]] = defaultdict(set)
        for path, names in edited.items():
            self._absorb(self._modules[path], names, set(), fresh)
        for module in self._holding(moved):
            if seen := moved & module.attributes.union(*module.imports):
                self._absorb(module, set(), seen, fresh)
        while names := set().union(*fresh.values()):
            by_module, fresh = fresh, defaultdict(set)
            for module in self._holding(names):
                starred, seen = self._taken(module, by_module, names)
                if starred or seen:
                    self._absorb(module, starred, seen, fresh)

    def _holding(self, names: set[str]) -> Iterable[Module]:
        modules = self._modules.values() if names else ()
        return (each for each in modules if len(names) > MAX_SEARCHED or each.may_hold(names))

    def _taken(
        self, module: Module, by_module: Mapping[str, set[str]], names: set[str]
    ) -> tuple[set[str], set[str]]:
        """Gives those of the names that it takes by `import *`, and those that it takes by name."""
        starred, seen = set(), names & module.attributes
        for *origin, name in module.imports:
            if origin:
                # An unknown origin may be a link, or a package installed under another name.
                offered = by_module.get(origin[-1], set()) if origin[-1] in self._known else names
                starred |= offered if name == STARRED else set()
                seen |= offered & {name}
        return starred, seen

    def _absorb(
        self, module: Module, bound: set[str], seen: set[str], fresh: dict[str, set[str]]
    ) -> None:
        self.affected.add(module.source.path)
        if len(self.affected) > self._limit:
            raise UnboundedError
        names = module.absorb(bound, seen)
        if names & UNBOUNDED and self._may_be_imported(module):
            raise UnboundedError
        fresh[module.name] |= names - UNBOUNDED

    def _may_be_imported(self, module: Module) -> bool:
        """`from . import x` does not name its package, and no file names the builtins."""
        return module.source.path.rpartition("/")[2].startswith("__") or any(
            module.name in other.attributes.union(*other.imports)
            for other in self._holding({module.name})
        )
