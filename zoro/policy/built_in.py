"""What a built-in rule may declare beyond the plugin API. None of it is public."""

from typing import NamedTuple


class RuleTraits(NamedTuple):
    """A built-in plugin sets these as its class attribute `traits`."""

    # Its findings are errors when a model wrote the change.
    blocks_agents: bool = False
    # Narrows that to findings whose message fits a pattern, where the policy runs one of the
    # linters beside it. A pattern with no linters needs none.
    blocks_beside: tuple[tuple[str, tuple[str, ...]], ...] = ()
    # A model cannot silence it with a `zoro: ignore` comment.
    overrules_agent_comments: bool = False
    # It judges a changed policy as the earlier policy has it, so the change cannot turn it off.
    guards_policy: bool = False
    # The linters' codes for the same defect. They are dropped on a line that this rule reports.
    same_as: tuple[str, ...] = ()
    # A policy's `pattern` rule under `security` takes the place of a finding that it covers.
    yields_to_patterns: bool = False
    # It is no rule of its own, and only confirms the unconfirmed findings of this linter's code.
    confirms: str | None = None
    # The installed packages behind it, whose versions the report names.
    packages: tuple[str, ...] = ()


class Basis(NamedTuple):
    """What a file's findings rest on, besides the file and the Python names that it imports.

    A built-in plugin with `cross_file` gives it from `basis(context)`, once it has judged the file.
    """

    unknown: bool = False  # They may rest on anything.
    listing: bool = False  # They rest on which files there are.
    files: tuple[frozenset[str], ...] = ()  # in groups, which many files can share
    patterns: tuple[str, ...] = ()  # that no Python file matches, but for those in `files`
