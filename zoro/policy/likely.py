"""A problem of a built-in rule that is only likely. It is no part of the plugin API."""

from zoro.policy.plugin import Problem


class LikelyProblem(Problem):
    """It is reported as a warning at most."""
