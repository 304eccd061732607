"""Finds the project's own Python."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from zoro.core.errors import UsageError
from zoro.workspace.view import Interpreter

ENVIRONMENT_FOLDERS = (".venv", "venv", "env", ".env")
# pre-commit, pipx and uv leave these in an environment that they made for one tool.
TOOL_MARKERS = (".install_state_v1", ".install_state_v2", "pipx_metadata.json", "uv-receipt.toml")
QUESTION = """import json, site, sys
folders = site.getsitepackages() + [site.getusersitepackages()] * bool(site.ENABLE_USER_SITE)
print("\\n" + json.dumps([sys.version_info[:2], folders]))"""


def candidates(roots: Sequence[Path], base: str) -> Iterator[Path]:
    """Gives where the interpreter may be, best first.

    That is beside the policy or above it, in each checkout in turn, and then the active one.
    """
    for root in roots:
        for folder in (Path(base), *Path(base).parents):
            yield from (root / folder / name / "bin" / "python" for name in ENVIRONMENT_FOLDERS)
    for prefix in _active_environments():
        if not any((prefix / marker).exists() for marker in TOOL_MARKERS):
            yield prefix / "bin" / "python"


def _active_environments() -> Iterator[Path]:
    if active := os.environ.get("VIRTUAL_ENV"):
        yield Path(active)
    # pre-commit points VIRTUAL_ENV at its own, but the user's is still on the PATH.
    if "PRE_COMMIT" in os.environ:
        prefixes = (Path(folder).parent for folder in os.get_exec_path())
        yield from (
            prefix
            for prefix in prefixes
            if prefix != Path(sys.prefix) and (prefix / "pyvenv.cfg").exists()
        )
    if (conda := os.environ.get("CONDA_PREFIX")) and os.environ.get("CONDA_DEFAULT_ENV") != "base":
        yield Path(conda)


def named_interpreter(name: str, folders: Sequence[Path], source: str) -> Path:
    """The user named an interpreter or an environment, from one of the folders, or a command."""
    from shutil import which

    paths = (folder / os.path.expanduser(name) for folder in folders)
    found = next((path for path in paths if path.exists()), None) or which(name)
    if found and os.path.isdir(found):
        found = Path(found, "bin", "python")
    if not found or not os.path.isfile(found):
        raise UsageError(
            f"{source} names `{name}`, but there is no Python there. "
            "Create it, or give another path."
        )
    return Path(os.path.abspath(found))  # not resolved: a virtual environment's python is a link


def _output_of(command: Sequence[str]) -> bytes:
    return subprocess.run(
        command, cwd="/", stdin=subprocess.DEVNULL, capture_output=True, timeout=60, check=True
    ).stdout


def describe(executable: Path, ask: Callable[[Sequence[str]], bytes] = _output_of) -> Interpreter:
    try:
        answer = ask([str(executable), "-E", "-B", "-c", QUESTION])
        (major, minor), folders = json.loads(answer.rstrip().rpartition(b"\n")[2])
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        raise UsageError(
            f"{executable} does not run as a Python interpreter. Name another with --python."
        ) from error
    return Interpreter(executable, (major, minor), tuple(filter(Path.is_dir, map(Path, folders))))
