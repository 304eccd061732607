"""JavaScript. TypeScript, in the module beside this one, shares nearly all of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zoro.languages.language import Embedded, Language, is_run_by
from zoro.languages.paths import module_name

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from ast_grep_py import SgNode

    from zoro.languages.flaws import Dialect
    from zoro.languages.language import Code, DefinedTest, Resolver, Tree
    from zoro.languages.symbols import Symbols

JAVASCRIPT_SUFFIXES = (".js", ".jsx", ".mjs", ".cjs")
TYPESCRIPT_SUFFIXES = (".ts", ".tsx", ".mts", ".cts")
SCRIPT_SUFFIXES = (*JAVASCRIPT_SUFFIXES, *TYPESCRIPT_SUFFIXES)
_COMPONENTS = (".vue", ".svelte")
# Runners take every script in these folders for a test, so helpers can be told only by custom.
_TEST_FOLDERS = ("test", "__tests__")
_HELPERS = ("*fixture*", "*helper*", "__mocks__", "support", "setup", "setup.*", "*.d.ts")
_TEST_STEMS = ("*.test", "*.spec", "*[_-]test", "*[_-]spec", "test", "tests")


def _test_names(*endings: str) -> tuple[str, ...]:
    return (
        *(f"**/{folder}/**/*{ending}" for folder in _TEST_FOLDERS for ending in endings),
        *(f"!**/{folder}/**/{helper}" for folder in _TEST_FOLDERS for helper in _HELPERS),
        *(stem + ending for stem in _TEST_STEMS for ending in endings),
    )


class JavaScript(Language):
    name = "javascript"
    suffixes: tuple[str, ...] = JAVASCRIPT_SUFFIXES
    host_suffixes = ("", *_COMPONENTS)
    rule_kinds = (
        *("match", "forbid_call", "forbid_import", "require_import"),
        *("replacement", "base_class"),
    )
    quotes = "\"'`"
    definition_kinds: tuple[str, ...] = (
        *("function_declaration", "generator_function_declaration", "class_declaration"),
        *("method_definition", "variable_declarator"),
    )
    function_kinds = (
        "function_declaration",
        "function_expression",
        "arrow_function",
        "method_definition",
    )
    annotation_kinds = ("decorator",)
    runners = ("npm", "node-test")
    example_rule = 'match: "console.log($$$)", language: javascript'
    test_names = _test_names(".[jt]s", ".[jt]sx", ".[cm][jt]s")
    test_helpers = (
        *("*.test.*", "*.spec.*", "**/__tests__/**", "**/__mocks__/**"),
        *("**/spec/**/*.[jt]s", "**/specs/**/*.[jt]s"),
    )
    settings = {
        "lint": (
            *(".eslintrc*", "eslint.config.*", ".eslintignore", "biome.json*"),
            *(".prettierrc*", ".prettierignore", "tsconfig*.json"),
        ),
        "tests": (
            *("jest.config.*", "vitest.config.*", ".mocharc*", ".nycrc*", ".c8rc*"),
            *("karma.conf.*", "playwright.config.*"),
        ),
        "startup": ("jest.setup.*", "vitest.setup.*", ".npmrc"),
        "manifest": ("package.json",),
        "dependencies": ("package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "bun.lockb"),
    }

    def is_definition(self, node: SgNode) -> bool:
        if node.kind() != "variable_declarator":
            return True
        value = node.field("value")
        return value is not None and "function" in value.kind()

    def embedded(self, code: Code) -> Embedded | None:
        if code.path.endswith(_COMPONENTS):
            from zoro.languages.javascript.components import component_code

            return component_code(code.text)
        return Embedded(".js", code.text) if is_run_by(code, "node", "nodejs") else None

    def dialect(self) -> Dialect:
        from zoro.languages.javascript.dialect import JAVASCRIPT, TYPESCRIPT

        return JAVASCRIPT if self.name == "javascript" else TYPESCRIPT

    def symbols(self, code: Code) -> Symbols:
        from zoro.languages.javascript.symbols import ScriptSymbols

        return ScriptSymbols(code)

    def tests(self, code: Code) -> Iterable[DefinedTest]:
        from zoro.languages.javascript.tests import defined_tests

        return defined_tests(code.tree)

    def imports(self, code: Code) -> Iterable[str]:
        from zoro.languages.javascript.imports import specifiers

        return specifiers(code.text)

    def resolver(self, files: Tree) -> Resolver:
        from zoro.languages.javascript.resolving import ScriptResolver

        return ScriptResolver(files).imported_files

    def dependents(self, before: Tree, after: Tree, paths: Iterable[str]) -> Iterable[str]:
        """A script can import a file of any kind, so each one that is gone counts."""
        gone = {module_name(path, "index") for path in paths if path not in after.ids}
        return after.grep(gone, self.suffixes) if gone else ()

    def declares_imports(self, path: str) -> bool:
        name = path.rpartition("/")[2]
        is_compilers = name.startswith(("tsconfig", "jsconfig")) and name.endswith(".json")
        return is_compilers or name == "package.json"

    def checking_sections(self, path: str, text: str) -> Mapping[str, object] | None:
        from zoro.languages.javascript.manifest import checking_sections

        is_manifest = path.rpartition("/")[2].lower() == "package.json"
        return checking_sections(text) if is_manifest else None


LANGUAGE: Language = JavaScript()
