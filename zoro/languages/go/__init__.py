"""Go."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from zoro.languages.language import DefinedTest, Language
from zoro.languages.paths import folder_of

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from zoro.languages.flaws import Dialect
    from zoro.languages.language import Code, Resolver, Tree
    from zoro.languages.symbols import Symbols


class Go(Language):
    name = "go"
    suffixes = (".go",)
    rule_kinds = ("match", "forbid_call", "forbid_import", "require_import")
    quotes = '"`'
    definition_kinds = ("function_declaration", "method_declaration", "type_spec")
    function_kinds = ("function_declaration", "method_declaration", "func_literal")
    example_rule = "forbid_call: fmt.Println, language: go"
    pattern_context = "func f() {\n{}\n}\n"  # Alone, `fmt.Println(x)` reads as a conversion.
    surroundings = (pattern_context, "{}\n")
    runners = ("go",)
    test_names = ("*_test.go",)
    settings = {
        "manifest": ("go.mod", "go.work"),
        "dependencies": ("go.sum", "go.work.sum"),
    }

    def dialect(self) -> Dialect:
        from zoro.languages.go.dialect import DIALECT

        return DIALECT

    def symbols(self, code: Code) -> Symbols:
        from zoro.languages.go.symbols import GoSymbols

        return GoSymbols(code)

    def tests(self, code: Code) -> Iterable[DefinedTest]:
        for function in code.tree.find_all(kind="function_declaration"):
            name = function.field("name")
            if name and re.match(r"(?!TestMain$)(?:Test|Fuzz|Example)(?![a-z])", name.text()):
                yield DefinedTest((name.text(),), function)

    def imports(self, code: Code) -> Iterable[str]:
        paths = (spec.field("path") for spec in code.tree.find_all(kind="import_spec"))
        return [path.text().strip('"`') for path in paths if path]

    def resolver(self, files: Tree) -> Resolver:
        """A file has all of each package that it imports, and the rest of its own."""
        packages: dict[str, list[str]] = {}
        for path in files.ids:
            if path.endswith(self.suffixes):
                packages.setdefault(folder_of(path), []).append(path)
        modules = {
            f"{declared[1]}/": folder_of(manifest.path)
            for manifest in files.sources(files.named("go.mod"))
            if (declared := re.search(r'(?m)^module\s+"?([^\s"]+)', manifest.text))
        }

        def imported_files(code: Code) -> Iterator[str]:
            is_test = code.path.endswith("_test.go")
            for path in packages.get(folder_of(code.path), ()):
                if is_test or not path.endswith("_test.go"):
                    yield path
            for name in self.imports(code):
                if owners := [module for module in modules if f"{name}/".startswith(module)]:
                    module = max(owners, key=len)
                    package = packages.get(modules[module] + f"{name}/"[len(module) :], ())
                    yield from (path for path in package if not path.endswith("_test.go"))

        return imported_files


LANGUAGE: Language = Go()
