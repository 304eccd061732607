"""The rule `change/gate-loosened`."""

from collections.abc import Iterator

from zoro import Change, Context, Example, Plugin, Problem
from zoro.languages.settings import settings_patterns
from zoro.policy.built_in import RuleTraits
from zoro.policy.revisions import PolicyChange


class GateLoosened(Plugin):
    """Lint, test, CI or Zoro settings that were relaxed.

    A longer ignore list, a lower threshold, a dropped check or `|| true` turns a red gate green
    and fixes nothing. The settings of ruff and tsc are compared as those tools resolve them, so
    ignoring a code that was off is no finding. Settings that were moved, and those of a new check,
    are left alone.

    A changed policy is compared with the one that was in force, whichever files either is made
    of. The earlier policy decides whether this rule runs on it, and at what level.
    """

    rule = "change/gate-loosened"
    severity = "warning"
    traits = RuleTraits(guards_policy=True)
    paths = (
        *settings_patterns("lint", "tests", "manifest", "ci", "tasks"),
        # These name tools only as dependencies.
        *("!setup.py", "!go.mod", "!go.work"),
        ".gitattributes",
    )
    valid = [
        Example(
            '[lint]\nselect = ["F", "B"]\n', path="ruff.toml", before='[lint]\nselect = ["F"]\n'
        )
    ]
    invalid = [
        Example('[lint]\nignore = ["B006"]\n', path="ruff.toml", before="[lint]\n"),
        Example("test:\n\tpytest || true\n", path="Makefile", before="test:\n\tpytest\n"),
    ]

    def check_change(self, change: Change, context: Context) -> Iterator[Problem]:
        # Only a change to settings pays for these imports.
        if isinstance(change, PolicyChange):
            from zoro.plugins.settings.policies import policy_loosenings

            return policy_loosenings(change)
        from zoro.plugins.settings.comparing import SettingsComparison

        return SettingsComparison(change).problems()
