"""The variables that a command gets: the user's settings, and none of their keys."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from zoro.sandbox.reach import go_modules
from zoro.sandbox.scratch import Scratch
from zoro.workspace.listing import ENVIRONMENT_MARKER

LOCALE = (
    *("LANG", "LANGUAGE", "TZ", "LC_ALL", "LC_COLLATE", "LC_CTYPE"),
    *("LC_MESSAGES", "LC_MONETARY", "LC_NUMERIC", "LC_TIME"),
)
SESSION = ("USER", "LOGNAME", "SHELL", "CI")
TERMINAL = ("TERM", "COLORTERM", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES")
TOOLCHAINS = ("LD_LIBRARY_PATH", "JAVA_HOME", "GOROOT", "CGO_ENABLED", "RUSTUP_TOOLCHAIN")
NODES = ("NODE_PATH", "NODE_ENV", "NODENV_VERSION")
PYTHONS = (
    *("CONDA_PREFIX", "PYENV_ROOT", "PYENV_VERSION", "UV_PROJECT_ENVIRONMENT", "PYTHONPATH"),
    *("PYTHONHASHSEED", "PYTHONIOENCODING", "PYTHONUTF8", "PYTHONWARNINGS"),
)
INHERITED = (*LOCALE, *SESSION, *TERMINAL, *TOOLCHAINS, *NODES, *PYTHONS)
LOGIN = re.compile(r"://[^/\s]*@")  # in a URL with a password or a token
# Package managers must run what is installed, since nothing can be fetched.
UNATTENDED = {
    "GOPROXY": "off",
    "UV_NO_SYNC": "1",
    "UV_OFFLINE": "1",
    "npm_config_update_notifier": "false",
    "npm_config_offline": "true",
    "pnpm_config_verify_deps_before_run": "false",
}
LISTS = {"PYTHONPATH": os.pathsep, "NODE_OPTIONS": " "}  # each with what parts its items


def users_variables(named: Iterable[str]) -> dict[str, str]:
    """Gives the harmless ones, and those that the policy names."""
    harmless = [name for name in INHERITED if not LOGIN.search(os.environ.get(name, ""))]
    return {name: os.environ[name] for name in (*harmless, *named) if name in os.environ}


def toolchain_variables(python: str) -> dict[str, str]:
    """Activates the interpreter's environment, and finds packages in spite of the fresh home."""
    programs = Path(python).parent
    variables = UNATTENDED | {
        "PATH": os.pathsep.join([str(programs), *os.get_exec_path()]),
        "GOMODCACHE": go_modules(),
        "PYTHONUSERBASE": os.environ.get("PYTHONUSERBASE", os.path.expanduser("~/.local")),
    }
    if (programs.parent / ENVIRONMENT_MARKER).exists():
        variables["VIRTUAL_ENV"] = str(programs.parent)
    return variables


def merged(given: Mapping[str, str], own: Mapping[str, str], scratch: Scratch) -> dict[str, str]:
    """Lays Zoro's variables over the others. Of a list both parts stay, and lead to the copy."""
    variables = {**given, **own}
    in_project = re.compile(re.escape(str(scratch.project)) + r"(?![^/:\s\"'])")
    for name, joint in LISTS.items():
        if name in own and given.get(name):
            variables[name] += joint + in_project.sub(lambda _: str(scratch.root), given[name])
    return variables
