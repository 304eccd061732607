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


def candidates(root: Path, base: str) -> Iterator[Path]:
    """Where the interpreter may be, best first: beside the policy, further up, then the active environment."""
    for folder in (root / base, *(root / base).parents):
        if folder.is_relative_to(root):
            yield from (folder / name / "bin" / "python" for name in ENVIRONMENT_FOLDERS)
    for prefix in _active_environments():
        if not any((prefix / marker).exists() for marker in TOOL_MARKERS):
            yield prefix / "bin" / "python"


def _active_environments() -> Iterator[Path]:
    if active := os.environ.get("VIRTUAL_ENV"):
        yield Path(active)
    if (
        "PRE_COMMIT" in os.environ
    ):  # it points VIRTUAL_ENV at its own, but the user's is still on the PATH
        prefixes = (Path(folder).parent for folder in os.get_exec_path())
        yield from (
            prefix
            for prefix in prefixes
            if prefix != Path(sys.prefix) and (prefix / "pyvenv.cfg").exists()
        )
    if (conda := os.environ.get("CONDA_PREFIX")) and os.environ.get("CONDA_DEFAULT_ENV") != "base":
        yield Path(conda)


def named_interpreter(name: str, folder: Path, source: str) -> Path:
    """The user named an interpreter, an environment's folder, or a command."""
    from shutil import which

    path = folder / os.path.expanduser(name)
    found = path / "bin" / "python" if path.is_dir() else path if path.exists() else which(name)
    if not found or not os.path.isfile(found):
        raise UsageError(
            f"{source} names `{name}`, but there is no Python there. Create it, or give another path."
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
