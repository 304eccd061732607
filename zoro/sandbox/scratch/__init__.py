"""A writable copy of a snapshot, in which programs may do as they like."""

from zoro.sandbox.scratch.copy import Scratch, scratch_copy
from zoro.sandbox.scratch.extras import Contents

__all__ = ["Contents", "Scratch", "scratch_copy"]
