"""Python."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zoro.languages.language import Embedded, Language, is_run_by
from zoro.languages.python.files import MANIFESTS

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from zoro.languages.language import Code, DefinedTest, Resolver, Tree


class Python(Language):
    name = "python"
    suffixes = (".py", ".pyi", ".pyw")
    host_suffixes = ("", ".ipynb", ".cgi", ".fcgi", ".wsgi")
    rule_kinds = (
        *("match", "forbid_call", "forbid_import", "require_import"),
        *("replacement", "base_class"),
    )
    quotes = "\"'"
    line_comment = "#"
    definition_kinds = ("function_definition", "class_definition")
    function_kinds = ("function_definition",)
    annotation_kinds = ("decorator",)
    runners = ("django", "pytest", "unittest")
    example_rule = "forbid_call: print"
    surroundings = ("{}", "{}\ndef f(): pass")
    test_names = ("test_*.py", "*_test.py", "tests.py")
    test_helpers = ("conftest.py", "test.py", "*_tests.py")
    settings = {
        "lint": (
            *("ruff.toml", ".ruff.toml", "ty.toml", "pylintrc", ".pylintrc", "pylintrc.toml"),
            *(".flake8", ".bandit", "bandit.y*ml", "mypy.ini", ".mypy.ini", "pyrightconfig.json"),
        ),
        "tests": (
            *("conftest.py", "pytest.ini", ".pytest.ini", "pytest.toml", ".pytest.toml"),
            *("tox.ini", "tox.toml", "noxfile.py", ".coveragerc"),
        ),
        "startup": (
            *("sitecustomize*", "usercustomize*", "*.pth", "*.pyc", "*.dist-info/"),
            *("pytest.py", "unittest.py", "/pytest/", "_pytest/", "/unittest/"),
        ),
        "manifest": MANIFESTS,
        "dependencies": (
            *("*requirements*.txt", "*requirements*.in", "Pipfile", "pylock.toml"),
            *("**/requirements/*.txt", "**/requirements/*.in"),
        ),
        "repository": ("pyvenv.cfg",),  # Tools skip the folder that holds one.
    }

    def declared_encoding(self, data: bytes) -> str:
        from io import BytesIO
        from tokenize import detect_encoding

        try:
            declared = detect_encoding(BytesIO(data).readline)[0].removesuffix("-sig")
            # This refuses codecs such as `hex` and `idna`, which are not for files.
            b"\xff".decode(declared, "replace")
        except (SyntaxError, LookupError, ValueError):
            return "utf-8"  # The syntax check reports the bad coding line.
        return declared

    def embedded(self, code: Code) -> Embedded | None:
        if code.path.endswith(".ipynb") and code.text.strip():
            from zoro.languages.python.notebooks import notebook_code

            return notebook_code(code.text, self.is_rejected)
        return Embedded(".py", code.text) if is_run_by(code, "python", "pypy", "uv") else None

    def is_rejected(self, text: str) -> bool:
        import ast
        import warnings

        try:
            with warnings.catch_warnings(action="ignore"):
                ast.parse(text)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return True
        return False

    def tests(self, code: Code) -> Iterable[DefinedTest]:
        from zoro.languages.python.tests import defined_tests

        return defined_tests(code.tree)

    def imports(self, code: Code) -> Iterable[str]:
        from zoro.languages.python.imports import imported_names

        return [name for name, _ in imported_names(code.text)]

    def resolver(self, files: Tree) -> Resolver:
        from zoro.languages.python.resolving import ModuleResolver

        return ModuleResolver(files.ids).imported_files

    def dependents(self, before: Tree, after: Tree, paths: Iterable[str]) -> Iterable[str]:
        if not (modules := [path for path in paths if path.endswith(self.suffixes)]):
            return ()
        from zoro.languages.python.dependents import dependents

        return dependents(before, after, modules, self.suffixes)

    def declares_imports(self, path: str) -> bool:
        if path.endswith((".txt", ".in")):
            return "requirements" in path
        return path.rpartition("/")[2] in (*MANIFESTS, "Pipfile")

    def checking_sections(self, path: str, text: str) -> Mapping[str, object] | None:
        from zoro.languages.python.manifest import checking_sections

        is_manifest = path.rpartition("/")[2].lower() == "pyproject.toml"
        return checking_sections(text) if is_manifest else None


LANGUAGE: Language = Python()
