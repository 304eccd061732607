"""Code that rides along in the project's Python, Node and Go, to select tests and report on them.

The other files here run on the project's interpreters, however old, and import nothing of Zoro.
Each writes what it sees as lines of JSON to the file that ZORO_RESULTS names.
"""

import os
import shlex
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from zoro.sandbox.scratch import Scratch
from zoro.sandbox.scratch.bytecode import copy_bytecode
from zoro.sandbox.scratch.files import copy_file

PYTEST_NEEDS = ("pytest", "_pytest", "py", "pluggy", "iniconfig", "packaging", "pygments")
BACKPORTS = ("exceptiongroup", "tomli", "typing_extensions")  # which it needs on Python 3.10
VITEST_REPORTER = "node_vitest_reporter.mjs"
GO_LAUNCHER = """#!/bin/sh
[ "$1" = test ] && [ -n "$ZORO_RESULTS" ] && exec {python} -ESu -X utf8 {probe} {go} "$@"
exec {go} "$@"
"""


def install_probes(folder: Path, scratch: Scratch) -> tuple[dict[str, str], list[str]]:
    """Fills an empty folder. Gives the variables that switch them on, and the paths they borrow."""
    own = Path(__file__).parent
    names = {file.name for file in own.glob("[a-z]*.*")}
    for name in names:
        copy_file(str(own / name), str(folder / name))
    copy_bytecode(str(own), str(folder), names)
    # pytest finds an installed plugin unasked, and does not miss it where it is not on the path.
    (metadata := folder / "zoro_probe-1.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: zoro-probe\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[pytest11]\nzoro_pytest = zoro_pytest\n")
    # Vite may refuse to read a file outside the project, but it leaves a package to Node.
    (folder / "node_modules").mkdir()
    (folder / VITEST_REPORTER).rename(folder / "node_modules" / VITEST_REPORTER)
    _add_go_launcher(folder)
    borrowed = _lend(folder / "lent", PYTEST_NEEDS + BACKPORTS)
    borrowed += _lend(folder / "lent_coverage", ("coverage",))
    return {
        "PYTHONPATH": str(folder),
        "ZORO_PROJECT": "\n".join(map(str, scratch.originals)),
        "ZORO_COPY": str(scratch.root),
        "ZORO_PROBES": str(folder),
        "NODE_OPTIONS": f'--require "{folder}/node_preload.cjs"',
    }, borrowed


def _lend(folder: Path, modules: tuple[str, ...]) -> list[str]:
    """Links Zoro's own packages into a folder, for a project that lacks them."""
    folder.mkdir()
    origins = (Path(spec.origin) for spec in map(find_spec, modules) if spec and spec.origin)
    paths = [origin.parent if origin.name.startswith("__init__.") else origin for origin in origins]
    if "pluggy" in modules:  # whose version pytest reads from the metadata, for its header
        paths += paths[0].parent.glob("pluggy-*.dist-info")
    for path in paths:
        (folder / path.name).symlink_to(path)
    return list(map(str, paths))


def _add_go_launcher(folder: Path) -> None:
    """Go loads no plugins, so its probe stands before it on the PATH."""
    if go := shutil.which("go"):
        places = {"python": sys.executable, "probe": str(folder / "zoro_go.py"), "go": go}
        (launcher := folder / "go_bin" / "go").parent.mkdir()
        text = GO_LAUNCHER.format_map({name: shlex.quote(path) for name, path in places.items()})
        launcher.write_bytes(os.fsencode(text))
        launcher.chmod(0o755)
