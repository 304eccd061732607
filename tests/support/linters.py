"""For tests of linters and of the rules against made-up names."""

import json
import shutil
from pathlib import Path

import pytest

NODE_MODULES = Path(__file__).parents[1] / "node" / "node_modules"


def policy(*linters, rules=(), **more):
    """A zoro.yaml that runs nothing but these."""
    return json.dumps(
        {
            "extends": [],
            "project_rules": {"code_style": list(linters), "security": list(rules)},
            **more,
        }
    )


def found(report, prefix=""):
    assert not report.unchecked
    return [(f.rule, f.path, f.line) for f in report.findings if f.rule.startswith(prefix)]


def only(report, rule):
    (finding,) = [finding for finding in report.findings if finding.rule == rule]
    return finding


def unchecked(report):
    return [(item.path, item.cause) for item in report.unchecked]


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not on PATH")
