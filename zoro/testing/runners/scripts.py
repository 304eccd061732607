"""What the runners of JavaScript and TypeScript share, and three of them."""

import posixpath
import re
import shutil
from collections.abc import Iterator, Sequence

from zoro.languages.javascript import SCRIPT_SUFFIXES, TYPESCRIPT_SUFFIXES
from zoro.languages.paths import folder_of, folders_above
from zoro.testing.runners.npm import script_command, scripts_behind
from zoro.testing.runners.runner import Package, Runner

SCRIPT = re.compile(
    r"""\brequire\(["']|^\s*import\b.*\bfrom\s+["']|["']node:|^\s*(test|it|describe)\(["'`]""", re.M
)
MODULE_SYNTAX = re.compile(r"""^[ \t]*(import\s*[\w{*"']|export\s)""", re.M)
JSX = re.compile(r"</\w*>|<\w[^<>]*/>")
RELATIVE_IMPORT = re.compile(r"""(?:from|import|require)\s*\(?\s*["'](\.\.?(?:/[^"']*)?)["']""")
ENDINGS = (
    *("", ".json", "/package.json", *SCRIPT_SUFFIXES),
    *(f"/index{suffix}" for suffix in SCRIPT_SUFFIXES),
)
# What marks a file as a test, before and after its own name.
NAME = re.compile(r"(test[-_.])?.*?((?:[-_](?:test|spec))?(?:\.[^/]*)?)\.(\w+)")
SET_UP = re.compile(r"(^|[/.])(setup|global-?setup|test-?setup|setup-?tests)[^/]*$", re.IGNORECASE)
WITH_TYPESCRIPT = 'NODE_OPTIONS="$NODE_OPTIONS --import=$ZORO_PROBES/node_typescript.mjs" '


class ScriptRunner(Runner):
    suffixes = (*SCRIPT_SUFFIXES, ".vue", ".svelte")
    language = SCRIPT
    bare_command = ""
    compiles = True  # whether it reads TypeScript and either kind of module by itself

    def is_set_up_in(self, package: Package) -> bool:
        manifest = package.text("package.json")
        return bool(re.search(rf'"{self.probe}"\s*:', manifest))

    def obstacle(self) -> str:
        return "" if shutil.which("node") else "Node is not installed."

    def commands(self, package: Package, path: str) -> Sequence[str]:
        scripts = scripts_behind("test", package.files, [f"{package.base}package.json"])
        script = [script_command(package)] if self.is_started_by("\n".join(scripts)) else []
        needs_compiler = path.endswith(TYPESCRIPT_SUFFIXES) and not self.compiles
        return [*script, f"{WITH_TYPESCRIPT if needs_compiler else ''}{self.bare_command}"]

    def place(self, package: Package, stem: str, code: str, near: str) -> str:
        """Copies the place and the name of the nearest test, which the runner's settings take."""
        home = _own_package(package, near)
        tests = [path for path in package.tests if path.startswith(home)] or package.tests
        model = Package(package.files, home, tests).nearest_test(near)
        usual = folder_of(model) if model else folder_of(near)
        if model and not model.startswith(home):  # the same place in the file's own package
            usual = home + usual.removeprefix(_own_package(package, model))
        parts = NAME.fullmatch(posixpath.basename(model or ""))
        prefix, mark, suffix = parts.groups("") if parts else ("", "", "")
        suffix = self._suffix(code, suffix, near)
        name = f"{prefix}{stem}{mark if prefix or mark else '.test'}.{suffix}"
        return _best_folder(package, code, [usual, package.base, *folders_above(near)]) + name

    def _suffix(self, code: str, usual: str, near: str) -> str:
        is_typed = near.endswith(TYPESCRIPT_SUFFIXES)
        suffix = usual or ("ts" if is_typed else "js")
        if suffix in ("ts", "js") and (JSX.search(code) if code else near.endswith("sx")):
            return f"{suffix}x"
        if self.compiles or not code or "t" in suffix:
            return suffix
        return "mjs" if MODULE_SYNTAX.search(code) else "cjs"

    def fixtures(self, package: Package, path: str) -> Iterator[str]:
        for file in package.files.ids:
            is_near = folder_of(file) in folders_above(path) or file.startswith(folder_of(path))
            if is_near and file.endswith(SCRIPT_SUFFIXES) and SET_UP.search(file):
                yield file


class Vitest(ScriptRunner):
    title, probe = "Vitest", "vitest"
    how = 'Import `test` and `expect` from "vitest", and call the real code inside each test.'
    command_sign = re.compile(r"\bvitest\b")
    code_sign = re.compile(r"""["']vitest["']""")
    bare_command = "npx --no -- vitest run"


class Jest(ScriptRunner):
    title, probe = "Jest", "jest"
    how = (
        "Use the globals `test` and `expect`, import as the project's tests do, "
        "and call the real code inside each test."
    )
    command_sign = re.compile(r"\bjest\b|\breact-scripts\s+test\b")
    code_sign = re.compile(r"""["']@jest/globals["']""")
    bare_command = "npx --no -- jest"


class Mocha(ScriptRunner):
    title, probe = "Mocha", "mocha"
    how = (
        "Use the global `it`, import and assert as the project's tests do, "
        "and call the real code inside each test."
    )
    command_sign = re.compile(r"\b_?mocha\b")
    # Mocha ends at once if it finds no file, so it is given one that is always there.
    bare_command = 'npx --no -- mocha --exit "$ZORO_PROBES/node_records.cjs"'
    compiles = False


def _own_package(package: Package, path: str) -> str:
    folders = (each for each in folders_above(path) if f"{each}package.json" in package.files.ids)
    return next(folders, package.base)


def _best_folder(package: Package, code: str, likely: list[str]) -> str:
    """Gives the first likely folder from which the relative imports lead to files."""

    def exists(target: str) -> bool:
        # TypeScript imports `a.ts` as "./a.js".
        stems = {target, re.sub(r"\.[cm]?jsx?$", "", target)}
        return any(stem + ending in package.files.ids for stem in stems for ending in ENDINGS)

    def found(folder: str) -> int:
        names = RELATIVE_IMPORT.findall(code)
        return sum(exists(posixpath.normpath(folder + name)) for name in names)

    return max([*likely, *(f"{folder}test/" for folder in likely[1:])], key=found)
