"""A quality gate for AI-written code."""

import sys
from types import ModuleType

__version__ = "0.1.0"
USE_WSL = (
    "Zoro does not run on Windows itself. Use WSL: run `wsl --install`, then install Zoro there. "
    "See https://learn.microsoft.com/windows/wsl/install"
)

TYPE_CHECKING = False  # importing typing would cost every hook call 7 ms
if TYPE_CHECKING:
    from zoro.api.checking import check
    from zoro.api.generating import generate, repair
    from zoro.api.reviewing import review
    from zoro.api.verifying import verify
    from zoro.core.errors import IncompleteError, UsageError
    from zoro.core.finding import Edit, Finding, Fix
    from zoro.core.report import Report
    from zoro.core.secrets import find_secrets
    from zoro.core.spelling import nearest
    from zoro.languages.source import Source
    from zoro.policy.example import Example
    from zoro.policy.plugin import Context, Plugin, Problem
    from zoro.workspace.change import Change, FileChange, Snapshot
    from zoro.workspace.view import Interpreter, ProjectView

__all__ = [
    "Change",
    "Context",
    "Edit",
    "Example",
    "FileChange",
    "Finding",
    "Fix",
    "IncompleteError",
    "Interpreter",
    "Plugin",
    "Problem",
    "ProjectView",
    "Report",
    "Snapshot",
    "Source",
    "UsageError",
    "check",
    "find_secrets",
    "generate",
    "nearest",
    "repair",
    "review",
    "verify",
]

_EXPORTS = {
    "api.checking": ["check"],
    "api.generating": ["generate", "repair"],
    "api.reviewing": ["review"],
    "api.verifying": ["verify"],
    "workspace.change": ["Change", "FileChange", "Snapshot"],
    "core.errors": ["IncompleteError", "UsageError"],
    "core.finding": ["Edit", "Finding", "Fix"],
    "policy.plugin": ["Context", "Plugin", "Problem"],
    "policy.example": ["Example"],
    "workspace.view": ["Interpreter", "ProjectView"],
    "core.report": ["Report"],
    "core.secrets": ["find_secrets"],
    "languages.source": ["Source"],
    "core.spelling": ["nearest"],
}


def __getattr__(name: str) -> object:
    from importlib import import_module

    for module, names in _EXPORTS.items():
        if name in names:
            if sys.platform == "win32":
                raise ImportError(USE_WSL)
            return getattr(import_module(f"zoro.{module}"), name)
    raise AttributeError(f"module 'zoro' has no attribute {name!r}")


class _Package(ModuleType):
    def __setattr__(self, name: str, value: object) -> None:
        # Importing the subpackage `review` would put it in the place of the function `review`.
        if not (name in __all__ and isinstance(value, ModuleType)):
            super().__setattr__(name, value)


sys.modules[__name__].__class__ = _Package
