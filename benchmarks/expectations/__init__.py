"""Merged commits that change code and tests, replayed as the answer of an executor."""
