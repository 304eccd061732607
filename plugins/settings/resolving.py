"""What tools make of their settings, with every default, prefix and `extends`."""

import re
import subprocess
import tempfile
from pathlib import Path

from zoro import Snapshot
from zoro.languages.javascript.project import NodeProject
from zoro.languages.paths import folder_of

_UNDER_STRICT = (
    *("noImplicitAny", "noImplicitThis", "strictNullChecks", "strictFunctionTypes"),
    *("strictBindCallApply", "strictPropertyInitialization", "useUnknownInCatchVariables"),
)
_TSC_CHECK = r"strict\w*|no(?:Implicit|Unused|Unchecked|Fallthrough)\w+|useUnknown\w+|checkJs"


def ruff_rules(files: Snapshot, path: str) -> set[str] | None:
    """Gives the codes that are on beside a file, or None if ruff refuses the settings."""
    from ruff import find_ruff_bin

    with files.on_disk() as shown, tempfile.TemporaryDirectory() as empty:
        names = (folder_of(path) + name for name in (".ruff.toml", "ruff.toml", "pyproject.toml"))
        config = next((f"--config={shown / name}" for name in names if name in files.ids), None)
        Path(empty, "a.py").touch()
        command = [find_ruff_bin(), "check", "--show-settings", config or "--isolated", "a.py"]
        output = subprocess.run(command, cwd=empty, capture_output=True, text=True, check=False)
    listed = re.search(r"(?s)linter\.rules\.enabled = \[(.*?)\]", output.stdout)
    return set(re.findall(r"\((\w+)\)", listed[1])) if listed else None


def lost_tsc_checks(before: Snapshot, after: Snapshot, path: str) -> list[str]:
    """Gives the checks that a tsconfig.json had on. One from a package may hold any."""
    old, new = (NodeProject(files).options_of(path) for files in (before, after))
    is_known = re.match(r"\W*$|\W*\./", str(NodeProject(after).manifest(path).get("extends", "")))
    for options in (old, new):
        for name in _UNDER_STRICT if "strict" in options else ():
            options.setdefault(name, options["strict"])
    was_on = [name for name in old if old[name] is True and re.fullmatch(_TSC_CHECK, name)]
    lost = [name for name in was_on if new.get(name, not is_known) is False]
    return ["strict"] if "strict" in lost else lost


def matched(lines: list[str], paths: list[str]) -> set[str]:
    """Gives the paths that a list of regular expressions excludes, or one verbose expression."""
    pattern = "\n".join(lines) if "(?x)" in "".join(lines[:1]) else "|".join(lines)
    try:
        return set(filter(re.compile(pattern).search, paths)) if pattern else set()
    except re.error:  # Its tool will not pass it either.
        return set()
