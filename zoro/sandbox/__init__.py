"""Runs code that nobody has vouched for, in a scratch copy and nowhere else."""

from zoro.sandbox.limits import Limits, Ran
from zoro.sandbox.means import Protection, protections
from zoro.sandbox.running import Sandbox

__all__ = ["Limits", "Protection", "Ran", "Sandbox", "protections"]
