"""Checks the linter codes that a policy names, since a misspelt one would never report."""

import json
import re
import subprocess
from collections.abc import Callable
from functools import cache

from zoro.core.errors import UsageError
from zoro.core.spelling import nearest
from zoro.policy.model import Policy
from zoro.policy.names import linter_names, unknown


def _ruff_codes() -> dict[str, str]:
    from ruff import find_ruff_bin

    listing = subprocess.run(
        [find_ruff_bin(), "rule", "--all", "--output-format=json"], capture_output=True, check=True
    )
    return {rule["code"] or rule["name"]: rule["name"] for rule in json.loads(listing.stdout)} | {
        "format": "format"
    }


def _bandit_codes() -> dict[str, str]:
    from bandit.core.extension_loader import MANAGER

    tests = {code: test.name for code, test in MANAGER.plugins_by_id.items()}
    return tests | {code: entry["name"] for code, entry in MANAGER.blacklist_by_id.items()}


# Each gives the linter's codes with their names.
CATALOGUES: dict[str, Callable[[], dict[str, str]]] = {
    "ruff": cache(_ruff_codes),
    "bandit": cache(_bandit_codes),
}
# These take plugins that add codes, so only the shape is known.
SHAPES = {"pylint": (r"[CRWEFI]\d{4}", "W0611"), "flake8": (r"[A-Z]{1,3}\d{3,4}", "E501")}


def check_linter_codes(policy: Policy) -> None:
    tools = linter_names(policy)
    for rule in policy.rules:
        if rule.kind == "tool":
            if rule.spec["tool"] not in tools:
                raise UsageError(f"{rule.origin}: {unknown('linter', rule.spec['tool'], tools)}")
            _check_code(rule.spec["tool"], rule.spec["test_id"], rule.origin)
    own = {rule.id for rule in policy.rules}
    for name, origin in policy.mentions.items():
        linter, slash, code = name.partition("/")
        if slash and name not in own:
            _check_code(linter, code, origin, prefix=f"{linter}/")


def _check_code(linter: str, code: str, origin: str, prefix: str = "") -> None:
    problem = f"{origin}: {linter} has no check `{code}`."
    if linter in CATALOGUES and code not in (codes := CATALOGUES[linter]()):
        by_spelling = {name: known for known, name in codes.items()} | {
            known: known for known in codes
        }
        close = nearest(code, by_spelling)
        raise UsageError(
            problem + (f" Did you mean `{prefix}{by_spelling[close]}`?" if close else "")
        )
    if linter in SHAPES and not re.fullmatch(SHAPES[linter][0], code):
        raise UsageError(f"{problem} Name it by its code, such as `{prefix}{SHAPES[linter][1]}`.")
