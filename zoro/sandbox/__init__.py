"""Runs code that nobody has vouched for, in a scratch copy and nowhere else."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zoro.sandbox.limits import Limits, Ran
    from zoro.sandbox.means import Protection, protections
    from zoro.sandbox.running import Sandbox

__all__ = ["Limits", "Protection", "Ran", "Sandbox", "protections"]

_MODULES = {
    "Limits": "limits",
    "Ran": "limits",
    "Protection": "means",
    "protections": "means",
    "Sandbox": "running",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Loads an export when it is asked for, since each supervisor imports this package."""
        if name not in _MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
