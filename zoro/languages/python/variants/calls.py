"""Scripts that need no test: the examples in docstrings, and calls made up from annotations."""

import ast
import doctest
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from keyword import iskeyword

from zoro.languages.paths import folder_of
from zoro.languages.python.resolving import import_roots
from zoro.languages.python.variants import trees
from zoro.languages.python.variants.annotations import LIBRARY_SAMPLES, samples
from zoro.languages.python.variants.slicing import separate
from zoro.languages.python.variants.targets import Target
from zoro.languages.python.variants.trees import Function

LIBRARY_MODULES = sorted({values[0].partition(".")[0] for values in LIBRARY_SAMPLES.values()})
# How a special method is reached. The object is the first field.
SPELLINGS = {
    "__call__": "{}({})",
    "__getitem__": "{}[{}]",
    "__contains__": "{1} in {0}",
    "__eq__": "{0} == {0}",
    "__add__": "{} + {}",
    "__sub__": "{} - {}",
    "__mul__": "{} * {}",
    "__lt__": "{} < {}",
    **{f"__{name}__": f"{name}({{}})" for name in ("len", "str", "repr", "bool", "iter")},
    **dict.fromkeys(["__init__", "__post_init__", "__new__"], "{}"),
}
MAX_CALLERS = 8


class Module:
    """The old version of a changed file, with the annotations that the new one adds."""

    def __init__(self, name: str, text: str, new_text: str) -> None:
        self._name, self._lines = name, text.split("\n")
        self._tree = trees.shared_tree(text) or ast.Module([], [])
        self._definitions, self._new = _definitions(text), _definitions(new_text)
        self._making: set[str] = set()

    def scripts(self, target: Target, edited: set[str]) -> Iterator[str]:
        """Yields scripts that may reach a target. `edited` names all that changed in the file."""
        callers = self._callers(target.short_name)
        for name in [target.name, *callers]:
            yield from self._examples(name)
        # The callers of a private function may have changed to suit it.
        is_alone = edited.isdisjoint(callers) and self._keeps_parameters(target.name)
        is_its_own = not trees.is_private(target.name) or is_alone
        names = [target.name] if is_its_own else []
        if trees.is_private(target.name) or target.kind != "edited":
            names += [name for name in callers if not trees.is_private(name)]
        for name in names:
            if call := self._call(name):
                yield self._with_imports(call)

    def reading(self, target: Target) -> str:
        """Gives a script that only looks at a value."""
        return self._with_imports(target.name)

    def _keeps_parameters(self, name: str) -> bool:
        old, new = self._definitions.get(name), self._new.get(name)
        if not isinstance(old, Function) or not isinstance(new, Function):
            return False
        return [it.arg for it in trees.parameters(old)] == [it.arg for it in trees.parameters(new)]

    def _callable(self, name: str) -> trees.Definition | None:
        """Gives the version of a function that says most about how the old code is called."""
        old, new = self._definitions.get(name), self._new.get(name)
        if not old:
            return new if name.rpartition(".")[0] in self._definitions else None
        if isinstance(old, Function) and self._keeps_parameters(name):
            return old if all(it.annotation for it in trees.parameters(old)) else new
        return old

    def _callers(self, name: str) -> list[str]:
        """Gives the functions that use a name, also by way of private ones."""
        found: list[str] = []
        names = [name]
        while names and len(found) < MAX_CALLERS:
            used = names.pop(0)
            for other, node in self._definitions.items():
                is_new = isinstance(node, Function) and other not in found and node.name != name
                if is_new and used in trees.words(self._lines, node):
                    found.append(other)
                    names += [node.name] if trees.is_private(other) else []
        return found[:MAX_CALLERS]

    def _examples(self, name: str) -> Iterator[str]:
        for holder in (name, name.rpartition(".")[0]):
            node = self._definitions.get(holder)
            docstring = ast.get_docstring(node) if node else None
            with suppress(ValueError, SyntaxError):
                examples = doctest.DocTestParser().get_examples(docstring or "")
                body = trees.parse("".join(example.source for example in examples)).body
                shown = [it for it in body if isinstance(it, ast.Expr)]
                yield from map(self._with_imports, separate(body, shown, set(), False))

    def _call(self, name: str) -> str | None:
        function = self._callable(name)
        owner, _, short = name.rpartition(".")
        if not isinstance(function, Function):
            return None
        decorators = set(map(trees.last_name, function.decorator_list))
        arguments = self._arguments(function, bool(owner) and "staticmethod" not in decorators)
        needs_object = bool(owner) and not decorators & {"staticmethod", "classmethod"}
        receiver = next(iter(self._objects(owner)), None) if needs_object else owner
        if receiver is None or (arguments is None and short != "__eq__"):
            return None
        if short in SPELLINGS:
            return SPELLINGS[short].format(receiver, arguments)
        if decorators & {"property", "cached_property", "setter"}:
            return f"{receiver}.{short}"
        wait = "await " if isinstance(function, ast.AsyncFunctionDef) else ""
        if needs_object:  # what it does to the object counts too
            return f"subject = {receiver}\n{wait}subject.{short}({arguments})\nsubject"
        return f"{wait}{name}({arguments})"

    def _arguments(self, function: Function, is_bound: bool) -> str | None:
        optional = trees.defaults(function)
        arguments = []
        for parameter in trees.parameters(function)[is_bound:]:
            if parameter.arg not in optional:
                if not (value := self._value(parameter.annotation)):
                    return None
                is_named = parameter in function.args.kwonlyargs
                arguments.append(f"{parameter.arg}={value}" if is_named else value)
        if function.args.vararg and (value := self._value(function.args.vararg.annotation)):
            arguments += [] if optional or function.args.kwonlyargs else [value, value]
        return ", ".join(arguments)

    def _value(self, annotation: ast.expr | None) -> str | None:
        values = samples(ast.unparse(annotation), self._objects) if annotation else []
        return next(iter(values), None)

    def _objects(self, name: str) -> list[str]:
        node = self._definitions.get(name)
        if not isinstance(node, ast.ClassDef) or name in self._making:
            return LIBRARY_SAMPLES.get(name, [])
        if any(trees.last_name(base).endswith(("Enum", "Flag")) for base in node.bases):
            return [f"{name}.{it}" for it in map(trees.assigned_name, node.body) if it]
        self._making.add(name)
        arguments = self._constructor_arguments(name, node)
        self._making.remove(name)
        return [] if arguments is None else [f"{name}({arguments})"]

    def _constructor_arguments(self, name: str, node: ast.ClassDef) -> str | None:
        constructor = self._callable(f"{name}.__init__")
        if isinstance(constructor, Function):
            return self._arguments(constructor, True)
        fields = [it for it in node.body if isinstance(it, ast.AnnAssign) and not it.value]
        values = {ast.unparse(it.target): self._value(it.annotation) for it in fields}
        return (
            ", ".join(f"{name}={values[name]}" for name in values) if all(values.values()) else None
        )

    def _with_imports(self, script: str) -> str:
        body = trees.parse(script).body
        used = trees.read_names(*body) - trees.bound_names(*body)
        made = " ".join(
            value for values in LIBRARY_SAMPLES.values() for value in values if value in script
        )
        modules = [module for module in LIBRARY_MODULES if re.search(rf"(^| ){module}\.", made)]
        own = sorted(used.difference(modules) & trees.bound_names(*self._tree.body))
        lines = [f"import {module}" for module in modules]
        lines += [f"from {self._name} import {name}" for name in own]
        return "\n".join([*lines, script])


def _definitions(text: str) -> dict[str, trees.Definition]:
    tree = trees.shared_tree(text)
    return {
        trees.dotted(owner, node.name): node
        for owner, node in (trees.members(tree) if tree else ())
        if isinstance(node, trees.Definition)
    }


def importable_as(path: str, paths: Container[str], base: str) -> tuple[str, str]:
    """Gives the folder from which a file is imported, and its name there, if it has one."""
    nearest = import_roots(path, paths)[0]
    roots = [nearest]
    if nearest == folder_of(path):  # it may be in a package that has no `__init__.py`
        roots.insert(0, f"{base}src/" if path.startswith(f"{base}src/") else base)
    for root in roots:
        parts = path.removeprefix(root).removesuffix(".py").removesuffix("/__init__").split("/")
        if all(part.isidentifier() and not iskeyword(part) for part in parts):
            return root, ".".join(parts)
    return nearest, ""
