"""A writable copy of a snapshot, in which programs may do as they like."""

from zoro.sandbox.scratch.copy import NOTHING, Scratch, scratch_copy

__all__ = ["NOTHING", "Scratch", "scratch_copy"]
