"""The loop still imports PolicyChecker under this name."""

from zoro.engine.checker import PolicyChecker

Setup = PolicyChecker
