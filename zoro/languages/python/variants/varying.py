"""The variants of a script: its inputs changed, within what the functions plausibly take."""

import ast
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import heapify, heappop, heappush
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from zoro.languages.python.variants import trees, values
from zoro.languages.python.variants.annotations import admitted, item_annotation, samples
from zoro.languages.python.variants.editing import Edit, Editable, constant, display, items_of
from zoro.languages.python.variants.material import Material

MAKES_A_SEQUENCE = ("range", "list", "sorted")
# Their text names code, and another text would only fail.
NAMES_CODE = ("patch", "object", "setattr", "getattr", "hasattr", "importorskip", "reverse")
COMBINED = 0.3  # of the variants are followed by one with a second edit
CHANGED_WEIGHT = 4  # of the inputs that go straight to a changed function
MAX_SITES = 200


class Parameter(NamedTuple):
    name: str
    kind: str  # as `inspect` calls it
    annotation: str
    default: str | None  # "" for one that is no literal


Signatures = Mapping[str, Sequence[Parameter]]  # of the project's functions, by their last names


class Use(NamedTuple):
    """What an expression is passed as."""

    function: str = ""
    key: str | int = 0
    parameter: Parameter | None = None  # known only for the project's functions

    def admits(self, *types: str) -> bool:
        if not self.parameter:
            return False
        names = admitted(self.parameter.annotation)
        return not names or not names.isdisjoint(types)

    @property
    def of_items(self) -> "Use":
        annotation = item_annotation(self.parameter.annotation) if self.parameter else ""
        return Use(parameter=Parameter("", "", annotation, None)) if annotation else Use()


def signatures_by_name(script: str, by_place: Signatures) -> Signatures:
    """The probe knows a call by its line and the column at which it ends."""
    calls = (node for node in ast.walk(trees.parse(script)) if isinstance(node, ast.Call))
    places = {f"{call.lineno}:{call.end_col_offset}": trees.last_name(call) for call in calls}
    return {places[place]: found for place, found in by_place.items() if place in places}


def variants(
    script: str, signatures: Signatures, material: Material, random: Random
) -> Iterator[str]:
    """Takes the script's inputs in turn, each as often as its weight says."""
    editable = Editable(script)
    sites = list(islice(_Sites(editable, signatures, material, random).all(), MAX_SITES))
    turns = [(0.5 / weight, index) for index, (weight, _) in enumerate(sites)]
    heapify(turns)
    earlier: list[Edit] = []
    while turns:
        turn, index = heappop(turns)
        weight, edits = sites[index]
        if edit := next(edits, None):
            yield editable.edited(edit)
            other = random.choice(earlier or [edit])
            if random.random() < COMBINED and not other.overlaps(edit):
                yield editable.edited(edit, other)
            earlier.append(edit)
            heappush(turns, (turn + 1 / weight, index))


class _Sites:
    """Finds the places at which a script can vary, each as the edits to try there."""

    def __init__(
        self, script: Editable, signatures: Signatures, material: Material, random: Random
    ) -> None:
        self._script, self._signatures = script, signatures
        self._material, self._random = material, random
        self._uses: dict[ast.AST, Use] = {}
        self._uses_of_names: dict[str, Use] = {}

    def all(self) -> Iterator[tuple[float, Iterator[Edit]]]:
        """Yields each with its weight."""
        for call in ast.walk(self._script.tree):
            if isinstance(call, ast.Call):
                self._note_uses(call)
        yield 1, self._further_looks()
        waiting = deque[tuple[float, ast.AST]]((1, it) for it in reversed(self._script.tree.body))
        while waiting:
            weight, node = waiting.popleft()
            if isinstance(node, ast.Assign):
                name = trees.assigned_name(node)
                if not name or name in self._uses_of_names:  # it will be passed, or be part of that
                    self._uses[node.value] = self._uses_of_names.get(name, Use())
            called = self._uses.get(node, Use()).function, trees.last_name(node)
            if not self._material.changed.isdisjoint(called):
                weight = CHANGED_WEIGHT
            if isinstance(node, ast.expr):
                yield from ((weight, edits) for edits in self._of_expression(node))
            parts = self._parts(node)
            # The many items of a table weigh no more together than a few.
            share = (
                min(2 / len(parts), 1)
                if isinstance(node, trees.Display | ast.Dict) and parts
                else 1
            )
            waiting += ((weight * share, part) for part in parts)

    def _parts(self, node: ast.AST) -> list[ast.AST]:
        if constant(node) is not ... or isinstance(node, ast.JoinedStr | ast.pattern):
            return []
        if isinstance(node, ast.Call) and trees.last_name(node) in NAMES_CODE:
            return [node.func, *node.keywords]
        if isinstance(node, trees.Display | ast.Dict):
            items = node.values if isinstance(node, ast.Dict) else node.elts
            self._uses.update(dict.fromkeys(items, self._uses.get(node, Use()).of_items))
        return list(ast.iter_child_nodes(node))

    def _note_uses(self, call: ast.Call) -> None:
        name = trees.last_name(call)
        signature = self._signatures.get(name, ())
        positional = [it for it in signature if "POSITIONAL" in it.kind]
        rest = [it for it in signature if it.kind == "VAR_POSITIONAL"]
        for index, argument in enumerate(call.args):
            self._uses[argument] = Use(name, index, next(iter(positional[index:] or rest), None))
        for keyword in call.keywords:
            fitting = (it for it in signature if keyword.arg == it.name or it.kind == "VAR_KEYWORD")
            self._uses[keyword.value] = Use(name, keyword.arg or "", next(fitting, None))
        for argument in (*call.args, *(keyword.value for keyword in call.keywords)):
            if isinstance(argument, ast.Name) and self._uses[argument].parameter:
                self._uses_of_names[argument.id] = self._uses[argument]

    def _of_expression(self, node: ast.expr) -> Iterator[Iterator[Edit]]:
        use = self._uses.get(node, Use())
        if isinstance(getattr(node, "ctx", None), ast.Store) or isinstance(node, ast.Starred):
            return
        if isinstance(node, ast.Call) and trees.last_name(node) in self._signatures:
            yield self._other_arguments(node)
        if use.parameter:
            yield self._replacing(node, self._other_inputs(use))
        if node in self._uses and self._material.converts:
            yield self._replacing(node, self._convertible(node, use))
        if constant(node) is not ...:
            yield self._replacing(node, self._other_constants(constant(node), use))
        elif isinstance(node, trees.Display | ast.Dict):
            yield self._replacing(
                node, chain(self._other_iterables(node, use), self._other_items(node))
            )
        elif use.parameter:
            yield self._replacing(node, self._other_iterables(node, use))

    def _replacing(self, node: ast.expr, texts: Iterable[str]) -> Iterator[Edit]:
        for text in texts:
            # A sign would bind less tightly than what follows it, as in `-1 ** 2`.
            is_loose = text.startswith("-") and node not in self._uses
            yield self._script.replace(node, f"({text})" if is_loose else text)

    def _other_inputs(self, use: Use) -> list[str]:
        """Gives what the annotation suggests, and what other tests pass in the same place."""
        assert use.parameter
        name, _, annotation, default = use.parameter
        passed = self._material.values((use.function, use.key), (use.function, name))
        return [*samples(annotation), *filter(None, [default]), *(passed if use.function else ())]

    def _convertible(self, node: ast.expr, use: Use) -> Iterator[str]:
        """Yields values of other types, which the old code turned into the one that it needed."""
        value, converts = constant(node), self._material.converts
        if isinstance(node, trees.Display | ast.Dict) or isinstance(value, bool):
            return
        takes_text, takes_numbers = (not use.parameter or use.admits(it) for it in ("str", "int"))
        if converts - {"str"} and takes_text:
            yield repr(str(value)) if isinstance(value, int | float) else "'1'"
        if "str" in converts and isinstance(value, str) and takes_numbers:
            yield "1"

    def _other_constants(self, value: object, use: Use) -> Iterator[str]:
        if use.parameter and admitted(use.parameter.annotation) - {"None"} == {"Literal"}:
            return
        if isinstance(value, bool):
            yield repr(not value)
        elif isinstance(value, int) and value.bit_length() < 1000:
            whole = values.integers(value, self._material)
            yield from map(repr, islice(whole, 3))
            if use.admits("float", "Real", "Number", "SupportsFloat"):
                yield from map(repr, islice(values.floats(value, self._material), 5))
            yield from map(repr, whole)
        elif isinstance(value, float):
            yield from map(repr, values.floats(value, self._material))
        elif isinstance(value, str):
            yield from map(repr, values.texts(value, self._material, self._random))
        elif isinstance(value, bytes):
            texts = values.texts(value.decode("latin-1"), self._material, self._random)
            yield from (repr(text.encode("latin-1", "replace")) for text in texts)

    def _other_iterables(self, node: ast.expr, use: Use) -> Iterator[str]:
        is_made = isinstance(node, ast.Call) and trees.last_name(node) in MAKES_A_SEQUENCE
        if is_made or isinstance(node, ast.List | ast.ListComp):
            text = self._script.text(node)
            if use.admits("Iterable", "Iterator"):
                yield f"iter({text})"
            if use.admits("Iterable", "Sequence", "Collection", "tuple"):
                yield (
                    display(ast.Tuple([]), items_of(node))
                    if isinstance(node, ast.List)
                    else f"tuple({text})"
                )
            if is_made:
                yield "[]"

    def _other_items(self, node: trees.Display | ast.Dict) -> Iterator[str]:
        items = items_of(node)
        if isinstance(node, ast.Tuple):
            kinds = {(type(item), type(constant(item))) for item in node.elts}
            # A tuple of mixed kinds is a record, and one in a subscript may hold slices.
            if len(kinds) > 1 or any(isinstance(item, ast.Slice) for item in node.elts):
                return
        choices = [[], items[:1], items[::-1], items + items[:1], items * 2, items[1:] + items[:1]]
        choices += [items[:at] + items[at + 1 :] for at in range(min(len(items), 8))]
        if isinstance(node, ast.Dict) and items and isinstance(constant(node.keys[0] or node), str):
            value = ast.unparse(node.values[0])
            choices += [[*items, f"{word!r}: {value}"] for word in islice(self._material.words, 8)]
        elif not items and isinstance(node, ast.List):
            choices = [["1"], ["'a'"]]
        yield from (display(node, choice) for choice in choices)

    def _other_arguments(self, call: ast.Call) -> Iterator[Edit]:
        """Leaves out an optional argument, or gives one that the script does not."""
        name, arguments = trees.last_name(call), self._script.arguments(call)
        signature, count = self._signatures[name], len(call.args)
        for index, node in enumerate([*call.args, *(keyword.value for keyword in call.keywords)]):
            parameter = self._uses[node].parameter
            if parameter and parameter.kind == "VAR_POSITIONAL":
                yield self._script.call(call, [*arguments[: index + 1], *arguments[index:]])
            is_optional = parameter and (parameter.default is not None or "VAR" in parameter.kind)
            if is_optional and index >= count - 1:
                yield self._script.call(call, arguments[:index] + arguments[index + 1 :])
        given = {it.name for it in signature[:count] if "POSITIONAL" in it.kind}
        given |= {keyword.arg or "" for keyword in call.keywords}
        options = {
            it.name: self._options(name, it)
            for it in signature
            if it.default is not None and "KEYWORD" in it.kind and not it.name.startswith("_")
        }
        if any(it.kind == "VAR_KEYWORD" for it in signature):
            passed_on = (key for key in self._material.keywords(name) if key not in options)
            options |= {key: self._material.values((name, key)) for key in passed_on}
        for rank in range(8):
            for key, texts in options.items():
                if key not in given and rank < len(texts):
                    yield self._script.call(call, [*arguments, f"{key}={texts[rank]}"])

    def _options(self, function: str, parameter: Parameter) -> list[str]:
        name, _, annotation, default = parameter
        usual = constant(trees.expression(default or "..."))
        like_the_default = self._other_constants(usual, Use(function, name))
        texts = [
            *self._material.values((function, name))[:3],
            *islice(like_the_default, 4),
            *samples(annotation),
            *self._material.values(("", name)),
        ]
        return [text for text in dict.fromkeys(texts) if text != default]

    def _further_looks(self) -> Iterator[Edit]:
        """Looks at more than the test did: whole results, arguments afterwards, a second call."""
        script = self._script
        if variables := dict.fromkeys(filter(None, map(trees.assigned_name, script.tree.body))):
            yield script.append("\n".join(variables))
        for statement in script.tree.body:
            if name := trees.assigned_name(statement):
                yield from (script.append(name + use) for use in self._material.methods)
            if not isinstance(statement, ast.Expr):
                continue
            text = script.text(statement)
            yield script.replace(statement, f"{text}\n{text}")
            for call in ast.walk(statement):
                if isinstance(call, ast.Call) and trees.last_name(call) in self._signatures:
                    yield from self._looks_at_call(statement, call)

    def _looks_at_call(self, statement: ast.Expr, call: ast.Call) -> Iterator[Edit]:
        script, arguments = self._script, self._script.arguments(call)
        if call is not statement.value:
            yield script.replace(statement, script.text(call))
        for use in self._material.methods:
            yield script.replace(statement, script.text(call) + use)
        for index, argument in enumerate(call.args):
            if isinstance(argument, ast.List | ast.Dict | ast.Set):
                named = script.call(call, [*arguments[:index], "given", *arguments[index + 1 :]])
                for items in (items_of(argument), items_of(argument)[::-1]):
                    lines = f"given = {display(argument, items)}\n{named.text}\ngiven"
                    yield script.replace(statement, lines)
