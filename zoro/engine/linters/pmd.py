"""PMD, for Java."""

import json
import re
from collections.abc import Collection
from typing import Any

from zoro.core.finding import Finding, Severity
from zoro.engine.check import Outcome
from zoro.engine.linters.linter import UTF16, Batch, span
from zoro.engine.linters.programs import Program, executable
from zoro.engine.linters.traits import Traits
from zoro.languages.source import Source
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

TRAITS = Traits(
    suffixes=(".java",),
    settings=dict.fromkeys(
        [
            "pmd.xml",
            "pmd-ruleset.xml",
            "ruleset.xml",
            "config/pmd/pmd.xml",
            "config/pmd/ruleset.xml",
        ],
        "<ruleset",
    ),
    includes=lambda text: re.findall(
        r"""ref\s*=\s*["'](?!category/|rulesets/java/)([^"':]+?\.xml)""", text
    ),
    utf8_only=True,
    oldest="7.0",
)
BUILT_IN = "rulesets/java/quickstart.xml"
CATEGORIES = (
    "bestpractices codestyle design documentation errorprone multithreading performance security"
)
NAMED = re.compile(r"""<rule\s[^<>]*?\b(?:name=["']|ref=["'][^"']*\.xml/)(\w+)""")
VIOLATIONS, UNPARSED = 4, 5
LOWEST_ERROR_PRIORITY = 2


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    return executable(
        "pmd", project, "Install it: conda install -c conda-forge pmd, or brew install pmd"
    )


def lint(batch: Batch) -> Outcome:
    rule_set = batch.argument(batch.config) if batch.config else BUILT_IN
    if not batch.only:
        return _lint(batch, rule_set)
    # A `tool` rule runs as the project's rule set has it, or else as PMD ships it.
    named = set(NAMED.findall(re.sub(r"(?s)<!--.*?-->", "", batch.config_text))).intersection(
        batch.only
    )
    shipped = ",".join(f"category/java/{category}.xml" for category in CATEGORIES.split())
    runs = ((rule_set, named), (shipped, set(batch.only) - named))
    return Outcome.of(
        _lint(batch, rules, codes, verify=rules is shipped) for rules, codes in runs if codes
    )


def _lint(batch: Batch, rules: str, codes: Collection[str] = (), verify: bool = False) -> Outcome:
    options = (
        "--no-cache",
        "--no-progress",
        "--format=json",
        "--encoding=UTF-8",
        *(["--benchmark"] * verify),
    )
    # After `--rulesets`, a file would count as a rule set.
    done = batch.run("check", *batch.files, *options, f"--rulesets={rules}")
    if done.returncode not in (0, VIOLATIONS, UNPARSED):
        raise batch.ended(done)
    report = json.loads(done.stdout)
    # The benchmark is the only list of the rules that ran.
    if (
        verify
        and not report["processingErrors"]
        and (absent := set(codes).difference(done.stderr.split()))
    ):
        raise batch.failure(
            f"has no rule {', '.join(sorted(absent))}. Correct `test_id`.", "missing"
        )
    found = (
        (batch.source(file["filename"]), item)
        for file in report["files"]
        for item in file["violations"]
    )
    errors = (
        (batch.source(item["filename"]), item["message"]) for item in report["processingErrors"]
    )
    return Outcome(
        tuple(
            _finding(batch, source, item)
            for source, item in found
            if source and (not codes or item["rule"] in codes)
        ),
        tuple(batch.skipped(source, message) for source, message in errors if source),
    )


def _finding(batch: Batch, source: Source, item: dict[str, Any]) -> Finding:
    place = span(
        source, UTF16, 1, item["beginline"], item["begincolumn"], item["endline"], item["endcolumn"]
    )
    severity: Severity = "error" if item["priority"] <= LOWEST_ERROR_PRIORITY else "warning"
    hint = item.get("externalInfoUrl") and f"See {item['externalInfoUrl']}"
    return batch.finding(source, item["rule"], item["description"], severity, hint=hint, **place)
