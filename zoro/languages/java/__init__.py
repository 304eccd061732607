"""Java."""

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

_TEST_ANNOTATION = r"@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory)\b"
_IMPORT = r"(?m)(?:^|;)[ \t]*import\s+(?:static\s+)?([\w.$*]+)(?=\s*;)"
_PACKAGE = r"(?m)^[ \t]*package\s+([\w.]+)\s*;"


class Java(Language):
    name = "java"
    suffixes = (".java",)
    rule_kinds = ("match", "forbid_call", "forbid_import", "require_import")
    comment_kinds = ("line_comment", "block_comment")
    definition_kinds = (
        *("method_declaration", "constructor_declaration", "class_declaration"),
        *("interface_declaration", "enum_declaration", "record_declaration"),
    )
    function_kinds = ("method_declaration", "constructor_declaration")
    annotation_kinds = ("annotation",)
    runners = ("maven", "gradle")
    example_rule = 'match: "System.out.println($$$)", language: java'
    surroundings = ("{}", "{};", "int i = {};", "{} class C { }")
    test_names = ("*Test.java", "*Tests.java", "**/test/**/Test*.java", "**/test/**/*IT.java")
    settings = {
        "lint": ("checkstyle*.xml", "pmd*.xml"),
        "manifest": ("pom.xml", "build.gradle*"),
        "dependencies": ("gradle.lockfile",),
    }

    def dialect(self) -> Dialect:
        from zoro.languages.java.dialect import DIALECT

        return DIALECT

    def symbols(self, code: Code) -> Symbols:
        from zoro.languages.java.symbols import JavaSymbols

        return JavaSymbols(code)

    def tests(self, code: Code) -> Iterable[DefinedTest]:
        for method in code.tree.find_all(kind="method_declaration"):
            modifiers = method.child(0)
            if modifiers and re.search(_TEST_ANNOTATION, modifiers.text()):
                classes = [up for up in method.ancestors() if up.kind() == "class_declaration"]
                names = (node.field("name") for node in (*reversed(classes), method))
                yield DefinedTest(tuple(name.text() for name in names if name), method)

    def imports(self, code: Code) -> Iterable[str]:
        return re.findall(_IMPORT, code.text)

    def resolver(self, files: Tree) -> Resolver:
        """A file has the classes that it names: in full, or from its package or a wildcard's."""
        classes: dict[str, list[str]] = {}
        for path in files.ids:
            if path.endswith(self.suffixes):
                classes.setdefault(path.rpartition("/")[2].partition(".")[0], []).append(path)

        def imported_files(code: Code) -> Iterator[str]:
            packages = re.findall(_PACKAGE, code.text)[:1]
            packages += [name[:-2] for name in self.imports(code) if name.endswith(".*")]
            for qualifier, name in set(re.findall(r"\b((?:[a-z]\w*\.)*)([A-Z]\w*)", code.text)):
                homes = [qualifier[:-1]] if qualifier else packages
                endings = tuple(f"/{home.replace('.', '/')}/{name}.java" for home in homes)
                for path in classes.get(name, ()):
                    is_beside = not qualifier and folder_of(path) == folder_of(code.path)
                    if is_beside or f"/{path}".endswith(endings):
                        yield path

        return imported_files


LANGUAGE: Language = Java()
