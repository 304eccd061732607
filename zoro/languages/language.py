"""What Zoro asks of a language, and what a language may ask of a project."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Mapping

    from ast_grep_py import SgNode

    from zoro.languages.code import Code as Code
    from zoro.languages.flaws import Dialect
    from zoro.languages.symbols import Symbols

    class Tree(Protocol):
        """The part of a `Snapshot` that a language reads."""

        @property
        def ids(self) -> Mapping[str, str]: ...

        def named(self, *names: str) -> list[str]: ...

        def source(self, path: str) -> Code | None: ...

        def sources(self, paths: Iterable[str]) -> Iterator[Code]: ...

        def grep(self, words: Iterable[str], suffixes: Iterable[str]) -> list[str]: ...

    # Gives the project's files that one file imports.
    Resolver = Callable[[Code], Iterable[str]]

    SettingsKind = Literal[
        "lint",  # the settings of a linter, a formatter or a type checker
        "tests",  # the settings of a test runner, or of coverage
        "startup",  # what is loaded before the test runner, or in its place
        "manifest",  # describes a project, and may hold settings beside its dependencies
        "dependencies",  # a lock file, or a plain list of packages
        "ci",  # jobs and commit hooks
        "tasks",  # a task runner's file, which may run the checks among other things
        "repository",  # decides which files the tools see, or sets up a coding agent
    ]


class Definition(NamedTuple):
    """A function, a class or a type."""

    name: str
    lines: range  # counted from 1


class DefinedTest(NamedTuple):
    """A test as its file has it."""

    names: tuple[str, ...]  # of the classes or suites around it, and last its own
    node: SgNode  # all of it, with its decorators


class Embedded(NamedTuple):
    """The code in a file that has none of a language's suffixes."""

    suffix: str  # that a file of this code alone would have
    text: str
    # The file's line for each of its own, or 0 for one that Zoro added. Empty if all places agree.
    lines: tuple[int, ...] = ()


class Language(Protocol):
    """A language's class inherits from this one, and so needs to give only what it has.

    Every `zoro check` loads these classes, so each imports its longer code where it is used.
    """

    name: str
    suffixes: tuple[str, ...]  # with their dots
    host_suffixes: tuple[str, ...] = ()  # of other files that may hold its code; "" for none
    rule_kinds: tuple[str, ...] = ("match",)  # of a policy's rules that read code
    quotes: str = '"'  # the characters that may stand around one and the same string
    line_comment: str = "//"
    comment_kinds: tuple[str, ...] = ("comment",)  # of the syntax tree's nodes
    definition_kinds: tuple[str, ...] = ()  # of the nodes that define their field `name`
    function_kinds: tuple[str, ...] = ()  # of the nodes that have a function's `body`
    annotation_kinds: tuple[str, ...] = ()  # of decorators and the like
    runners: tuple[str, ...] = ()  # by their names in zoro/testing/runners, the most specific first
    example_rule: str = ""  # the keys of a rule that forbids printing, for a first policy
    # Code around `{}`, in one of which any piece of a `match` pattern can stand.
    surroundings: tuple[str, ...] = ("{}",)
    # Code around `{}` in which the grammar reads a pattern as it is meant, if it needs that.
    pattern_context: str = ""
    # These three hold gitignore patterns.
    test_names: tuple[str, ...] = ()  # the files that hold tests
    test_helpers: tuple[str, ...] = ()  # other test code that may lie outside a tests folder
    settings: Mapping[SettingsKind, tuple[str, ...]] = {}

    def grammar(self, path: str) -> str:
        """Returns ast-grep's name for the grammar of a file."""
        return self.name

    def declared_encoding(self, data: bytes) -> str | None:
        """Returns a file's codec, in a language whose files can name their own."""
        return None

    def embedded(self, code: Code) -> Embedded | None:
        """Returns the code of a notebook, a component or a script with a `#!` line.

        It raises ValueError for a file that is not what its suffix says.
        """
        return None

    def dialect(self) -> Dialect | None:
        """Returns what `code/syntax-error` needs, in a language whose linter does not report it."""
        return None

    def symbols(self, code: Code) -> Symbols:
        """Returns what a file's names stand for. Python has more to say, in its own `Names`."""
        raise ValueError(f"{code.path} is in no language whose symbols Zoro reads")

    def is_rejected(self, text: str) -> bool:
        """Tells whether the language's own parser, if Zoro has one at hand, refuses the text."""
        return False

    def definitions(self, code: Code) -> Iterable[Definition]:
        """Returns what a file defines at any depth, in the order of its text."""
        kinds = self.definition_kinds
        nodes = code.tree.find_all(any=[{"kind": kind} for kind in kinds]) if kinds else []
        for node in filter(self.is_definition, nodes):
            if name := node.field("name"):
                span = node.range()
                yield Definition(name.text(), range(span.start.line + 1, span.end.line + 2))

    def is_definition(self, node: SgNode) -> bool:
        """Tells whether a node of one of the `definition_kinds` counts."""
        return True

    def tests(self, code: Code) -> Iterable[DefinedTest]:
        """Returns the tests that a file defines, in the order of its text."""
        return ()

    def imports(self, code: Code) -> Iterable[str]:
        """Returns the names that a file imports, as it writes them."""
        return ()

    def resolver(self, files: Tree) -> Resolver:
        """Returns a function that gives the files of this project which a file imports."""
        return lambda code: ()

    def dependents(self, before: Tree, after: Tree, paths: Iterable[str]) -> Iterable[str]:
        """Returns the files that may use something which these paths had before, and have lost."""
        return ()

    def declares_imports(self, path: str) -> bool:
        """Tells whether a file says which packages the code below it may import."""
        return False

    def checking_sections(self, path: str, text: str) -> Mapping[str, object] | None:
        """Returns the parts of a manifest that set up lint, tests and dependencies, by name.

        It returns None for a file that it cannot take apart, whatever the text. It raises
        ValueError for a manifest that does not parse.
        """
        return None


def is_run_by(code: Code, *programs: str) -> bool:
    """Tells whether a file's `#!` line names one of these programs, in any version."""
    if not code.text.startswith("#!"):
        return False
    words = code.text[2:200].partition("\n")[0].split()
    return any(word.rpartition("/")[2].rstrip("0123456789.") in programs for word in words)
