"""The rules against made-up names and wrong calls."""

from collections.abc import Iterable
from dataclasses import replace

from zoro import Context, Example, Plugin, Problem
from zoro.plugins.syntax import PYTHON, SCRIPTS
from zoro.plugins.unknown.python import problems, verdict_on
from zoro.plugins.unknown.reading import files_read, noting
from zoro.policy.built_in import Basis, RuleTraits


class _Unknown(Plugin):
    paths: tuple[str, ...] = PYTHON
    cross_file = True
    timeout = 1800  # the first call judges every file of the run

    def check(self, code: str, context: Context) -> Iterable[Problem]:
        return problems(self.rule, context)

    def basis(self, context: Context) -> Basis:
        if context.language == "python":
            return verdict_on(context).basis
        return Basis(listing=True, files=(files_read(noting(context.project)),))


class UnknownImport(_Unknown):
    """An import of a module that is not standard, the project's own, installed or declared.

    Models invent packages, and anyone can publish one under such a name. Imports that are guarded,
    by `try`, by `TYPE_CHECKING`, by a test of the platform or version, or by a mark such as
    `@requires_pint`, are left alone, also where the guard is in the caller or the importing module.
    So are inputs for tests, vendored code, and a package that the project installs elsewhere and
    does not need to start. Covers Python, JavaScript and TypeScript.
    """

    rule = "code/unknown-import"
    traits = RuleTraits(
        same_as=(
            *("pylint/E0401", "mypy/import-not-found", "ty/import-not-found"),
            *("pyright/reportMissingImports", "tsc/TS2307", "tsc/TS2792", "tsc/TS2882"),
        ),
        packages=("ty",),
    )
    paths = (*PYTHON, *SCRIPTS)
    valid = (
        "import json",
        "try:\n    import quickjson as json\nexcept ImportError:\n    import json",
        Example("import yaml", files={"requirements.txt": "PyYAML\n"}),
        Example('import { join } from "node:path";', path="main.js"),
    )
    invalid = (
        "import jsonmagic",
        "import os.paths",
        Example('import { pad } from "./text";', path="main.ts"),
        Example('import pad from "pad-magic";', path="main.js", files={"package.json": "{}"}),
    )

    def check(self, code: str, context: Context) -> Iterable[Problem]:
        if context.language == "python":
            return super().check(code, context)
        from zoro.plugins.unknown.scripts import unknown_imports

        return unknown_imports(replace(context, project=noting(context.project)))


class UnknownMember(_Unknown):
    """A name that its module does not have, in the installed version.

    Models recall functions from other libraries and other versions, and the line fails only when it
    runs. Names that are tested for first, modules that make their names as they run, and the
    standard library's private names are left alone.
    """

    rule = "code/unknown-member"
    traits = RuleTraits(
        same_as=(
            *("pylint/E0611", "pylint/E1101", "mypy/attr-defined", "ty/missing-module-member"),
            *("ty/missing-attribute", "pyright/reportAttributeAccessIssue"),
        ),
        packages=("ty",),
    )
    valid = (
        'import os\n\nos.path.join("a", "b")',
        'import sys\n\nif hasattr(sys, "frozen"):\n    print(sys.frozen)',
    )
    invalid = (
        'import json\n\njson.parse("{}")',
        Example(
            "from prices import net",
            files={"prices.py": "def gross(amount):\n    return amount * 1.2\n"},
        ),
    )


class UnknownArgument(_Unknown):
    """A keyword that the function does not take, or too many positional arguments.

    The call raises a TypeError, but only when it runs. Arguments of the wrong type are not
    reported, nor is a keyword that a decorator, a subclass or the code behind a stub takes.
    """

    rule = "code/unknown-argument"
    traits = RuleTraits(
        same_as=(
            *("pylint/E1123", "pylint/E1121", "mypy/call-arg", "pyright/reportCallIssue"),
            *("ty/unknown-argument", "ty/too-many-positional-arguments"),
        ),
        packages=("ty",),
    )
    valid = ('import os\n\nos.makedirs("out", exist_ok=True)', "sorted([2, 1], reverse=True)")
    invalid = ('import os\n\nos.makedirs("out", exists_ok=True)', "sorted([2, 1], descending=True)")


class MissingArgument(_Unknown):
    """A call that leaves out a required argument.

    A model adds a parameter and forgets a caller, which then raises a TypeError when it runs. Calls
    with `*` or `**` are left alone, and so are those that a decorator, a patch or a subclass may
    take.
    """

    rule = "code/missing-argument"
    traits = RuleTraits(
        same_as=("pylint/E1120", "pylint/E1125", "ty/missing-argument"), packages=("ty",)
    )
    valid = ("def net(gross, rate=0.2):\n    return gross / (1 + rate)\n\n\nnet(12)",)
    invalid = (
        "def net(gross, rate):\n    return gross / (1 + rate)\n\n\nnet(12)",
        'import shutil\n\nshutil.copyfile("a.txt")',
    )


class UnsuppliedName(_Unknown):
    """A name that no `import *` supplies. ruff cannot tell, since it reads one file at a time."""

    rule = "code/unsupplied-name"
    traits = RuleTraits(confirms="ruff/F821")
