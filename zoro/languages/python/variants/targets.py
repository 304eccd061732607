"""What a change did to Python files, and which lines show that a script has run it."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Literal, NamedTuple

from zoro.core.diff import ChangedLines, changed_lines, split_lines
from zoro.languages.python.variants import trees
from zoro.languages.python.variants.trees import Function

Line = tuple[str, int]
# An override is a new method that may replace an inherited one. A rebound name is still used, and
# now comes from elsewhere. The other changes act only through code that has changed too.
Kind = Literal["edited", "added", "override", "removed", "rebound", "value", "other"]


class Target(NamedTuple):
    """A function or a value that changed. `line` is in the new version of the file."""

    path: str
    line: int
    name: str
    kind: Kind

    @property
    def short_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def needs_comparing(self) -> bool:
        """What is new or private acts only through other code."""
        if self.kind == "removed":
            return not trees.is_private(self.name)
        return self.kind in ("edited", "override", "rebound", "value")


class Place(NamedTuple):
    """A changed line of the new version."""

    path: str
    line: int
    stretch: ChangedLines  # the changed lines around it


@dataclass
class Watch:
    """The lines of one version that are worth watching."""

    targets: dict[Line, set[Target]] = field(default_factory=lambda: defaultdict(set))
    places: dict[Line, Place] = field(default_factory=dict)


@dataclass
class Targets:
    all: list[Target] = field(default_factory=list)
    old: Watch = field(default_factory=Watch)
    new: Watch = field(default_factory=Watch)
    places: dict[Target, Place] = field(default_factory=dict)  # the first of each

    def add_file(self, path: str, before: str, after: str, old_path: str) -> bool:
        """Tells whether both versions could be read."""
        old, new = trees.shared_tree(before), trees.shared_tree(after)
        if old and new:
            stretches = changed_lines(split_lines(before), split_lines(after))
            _File(self, path, old_path, stretches, old, new).compare()
        return bool(old and new)

    def places_of(self, target: Target) -> set[Place]:
        """Gives the changed lines that can be seen to run in it."""
        return {
            place
            for watch in (self.old, self.new)
            for line, place in watch.places.items()
            if target in watch.targets[line]
        }

    def add_readers(self, path: str, text: str, watch: Watch) -> None:
        """Watches the functions of a file that use a changed value."""
        values = {it.short_name: it for it in self.all if it.kind in ("value", "rebound", "other")}
        tree, lines = trees.shared_tree(text), text.split("\n")
        for name, function in _functions(tree).values() if tree and values else ():
            if values.keys().isdisjoint({*trees.words(lines, function), *name.split(".")}):
                continue
            # A method uses the class that it stands in.
            uses = [(owner, trees.first_line(function)) for owner in name.split(".")[:-1]]
            names = (it for it in ast.walk(function) if isinstance(it, ast.Name | ast.Attribute))
            uses += [(trees.last_name(node), node.lineno) for node in names]
            for used, line in uses:
                target = values.get(used)
                if target and (target.kind == "value" or target.path == path):
                    for other in trees.lines_of(function):
                        watch.targets.setdefault((path, other), set())
                    watch.targets[path, line].add(target)
                    watch.places.setdefault((path, line), self.places[target])


@dataclass
class _File:
    targets: Targets
    path: str
    old_path: str
    stretches: list[ChangedLines]
    old: ast.Module
    new: ast.Module

    def compare(self) -> None:
        before, after = _functions(self.old), _functions(self.new)
        for key in {**after, **before}:
            name = (after.get(key) or before[key])[0]
            earlier, later = (side[key][1] if key in side else None for side in (before, after))
            if not (earlier and later and self._is_same(earlier, later)):
                self._add_function(name, earlier, later)
        old_values, new_values = _values(self.old), _values(self.new)
        for name in {**new_values, **old_values}:
            was, now = old_values.get(name, []), new_values.get(name, [])
            if list(map(_meaning, was)) != list(map(_meaning, now)) or _is_reordered(was, now):
                self._add_value(name, was, now)

    def _is_same(self, old: Function, new: Function) -> bool:
        is_touched = self._place_among(trees.lines_of(old), trees.lines_of(new))
        return self.path == self.old_path and (not is_touched or _meaning(old) == _meaning(new))

    def _add_function(self, name: str, old: Function | None, new: Function | None) -> None:
        old_lines, new_lines = (trees.lines_of(it) if it else range(0) for it in (old, new))
        body = trees.without_docstring(new) if new else []
        code = range(body[0].lineno, new_lines.stop) if body else range(0)
        place = self._place_among(range(0), code) or self._place_among(old_lines, new_lines)
        target = self._add(name, self._kind_of_function(name, old, new), place, new_lines)
        for line in old_lines:
            self.targets.old.targets[self.old_path, line].add(target)
            if place := self._place_among(range(line, line + 1), range(0)):
                self.targets.old.places[self.old_path, line] = _within(
                    _opposite(place, line), new_lines
                )
        for line in new_lines:
            self.targets.new.targets[self.path, line].add(target)
        for span in _statement_spans(body):
            if place := self._place_among(range(0), span):
                self.targets.new.places.update({(self.path, line): place for line in span})
        # Every call passes the first line, so it stands for the defaults and the decorators.
        self.targets.old.places.pop((self.old_path, old_lines.start), None)
        if old and new and _meaning(old, body=False) != _meaning(new, body=False):
            head = self._place_among(range(0), range(new_lines.start, new.body[0].lineno))
            self.targets.new.places[self.path, new_lines.start] = (
                head or self.targets.places[target]
            )

    def _kind_of_function(self, name: str, old: Function | None, new: Function | None) -> Kind:
        if old and new:
            return "edited"
        if old:
            return "rebound" if name in self._used else "removed"
        owner = _values(self.old).get(name.rpartition(".")[0], [None])[0]
        if not isinstance(owner, ast.ClassDef) or trees.is_private(name.rpartition(".")[2]):
            return "added"
        return "override" if owner.bases or name.endswith("__") else "added"

    def _add_value(self, name: str, old: list[ast.stmt], new: list[ast.stmt]) -> None:
        old_lines, new_lines = (_span(side) for side in (old, new))
        kind: Kind = "value"
        if not old or name.endswith("__"):  # such as `__all__` and `__version__`
            kind = "other"
        elif all(map(_only_names, (*old, *new))):
            kind = "rebound" if new and name in self._used else "other"
        elif not new:
            kind = "other" if isinstance(old[0], ast.Expr) else "removed"
        self._add(name, kind, self._place_among(old_lines, new_lines), new_lines)

    @cached_property
    def _used(self) -> set[str]:
        """The names that the bodies of the new version's functions read."""
        bodies = (function.body for _, function in _functions(self.new).values())
        return trees.read_names(*chain.from_iterable(bodies))

    def _add(self, name: str, kind: Kind, place: Place | None, lines: range) -> Target:
        place = _within(place or Place(self.path, 1, ChangedLines(0, 0, 0, 0)), lines)
        target = Target(self.path, place.line, name, kind)
        self.targets.all.append(target)
        self.targets.places[target] = place
        return target

    def _place_among(self, old: range, new: range) -> Place | None:
        """Gives the first change to these lines of the new version, or else of the old."""
        for stretch in self.stretches:
            first = max(stretch.new_start + 1, new.start)
            if first < min(stretch.new_end + 1, new.stop):
                return Place(self.path, first, stretch)
        for stretch in self.stretches:
            if max(stretch.old_start + 1, old.start) < min(stretch.old_end + 1, old.stop):
                return Place(self.path, stretch.new_start + 1, stretch)
        return None


def _only_names(statement: ast.stmt) -> bool:
    """Tells whether it is an import or a name for a type, which have no value to compare."""
    match statement:
        case ast.Assign([ast.Name(name)], ast.Subscript() | ast.BinOp(op=ast.BitOr())):
            return name.lstrip("_")[:1].isupper() and not name.isupper()
        case ast.Assign(_, ast.Call() as call):
            return trees.last_name(call) in ("TypeVar", "NewType", "ParamSpec")
        case ast.AnnAssign(_, annotation):
            return trees.last_name(annotation) == "TypeAlias"
    return isinstance(statement, ast.Import | ast.ImportFrom)


def _is_reordered(old: list[ast.stmt], new: list[ast.stmt]) -> bool:
    """The order of a class's fields counts where a decorator or a base class reads them."""
    match old, new:
        case [ast.ClassDef() as was], [ast.ClassDef() as now] if was.bases or was.decorator_list:
            before, after = _fields(was), _fields(now)
            return [it for it in before if it in after] != [it for it in after if it in before]
    return False


def _fields(owner: ast.ClassDef) -> list[str]:
    fields = (it for it in owner.body if isinstance(it, ast.Assign | ast.AnnAssign))
    return [name for field in fields for name in sorted(trees.bound_names(field))]


def _opposite(place: Place, old_line: int) -> Place:
    """Gives the line of a stretch that stands where an old line stood."""
    stretch = place.stretch
    line = min(stretch.new_start + old_line - stretch.old_start, stretch.new_end)
    return place._replace(line=max(line, place.line))


def _within(place: Place, lines: range) -> Place:
    return place._replace(line=min(max(place.line, lines[0]), lines[-1])) if lines else place


def _span(statements: list[ast.stmt]) -> range:
    if not statements:
        return range(0)
    return range(trees.first_line(statements[0]), trees.lines_of(statements[-1]).stop)


def _functions(tree: ast.Module) -> dict[str, tuple[str, Function]]:
    """Gives each with its name. Those of one name, such as a getter and a setter, have two keys."""
    found: dict[str, tuple[str, Function]] = {}
    for owner, node in trees.members(tree):
        if isinstance(node, Function) and "overload" not in map(
            trees.last_name, node.decorator_list
        ):
            name = key = trees.dotted(owner, node.name)
            while key in found:
                key += "'"
            found[key] = name, node
    return found


def _values(tree: ast.Module) -> dict[str, list[ast.stmt]]:
    """Gives the statements that make each name of a module or a class, but for functions."""
    found: dict[str, list[ast.stmt]] = defaultdict(list)
    for owner, node in trees.members(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                alone = deepcopy(node)
                alone.names = [alias]
                found[trees.bound_names(alias).pop()].append(alone)
        elif isinstance(node, ast.ClassDef):
            found[trees.dotted(owner, node.name)].append(node)
        elif isinstance(node, ast.Assign | ast.AugAssign | ast.AnnAssign | ast.Expr):
            for name in sorted(trees.bound_names(node) or _subject(node)):
                found[trees.dotted(owner, name)].append(node)
        elif isinstance(node, ast.If | ast.While | ast.For):
            # What a block assigns depends on its head too.
            head = node.iter if isinstance(node, ast.For) else node.test
            fills = (
                it for it in node.body if isinstance(it, ast.Assign | ast.AugAssign | ast.Expr)
            )
            for name in sorted(
                {name for it in fills for name in trees.bound_names(it) or _subject(it)}
            ):
                found[trees.dotted(owner, name)].append(ast.copy_location(ast.Expr(head), head))
    return found


def _subject(statement: ast.stmt) -> set[str]:
    """Gives `table` for `table[key] = value` and for `table.update(more)`."""
    node = next(ast.iter_child_nodes(statement))
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def _meaning(node: ast.stmt, body: bool = True) -> str:
    """Leaves out layout, comments, docstrings and annotations, and the members of a class."""
    if isinstance(node, ast.ClassDef):
        return " ".join(map(ast.dump, [*node.decorator_list, *node.bases, *node.keywords]))
    if isinstance(node, ast.Assign | ast.AnnAssign):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        return " ".join(ast.dump(part) for part in (*targets, node.value) if part)
    node = deepcopy(node)
    for part in ast.walk(node):
        if isinstance(part, Function):
            part.body, part.returns = trees.without_docstring(part) if body else [], None
        elif isinstance(part, ast.arg):
            part.annotation = None
    return ast.dump(node)


def _statement_spans(body: Iterable[ast.AST]) -> Iterator[range]:
    """Yields the lines of each simple statement, and of the head of each other one."""
    for node in trees.nodes(body):
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            inner = getattr(node, "body", None)
            end = max(inner[0].lineno - 1, node.lineno) if inner else node.end_lineno
            yield range(node.lineno, (end or node.lineno) + 1)
