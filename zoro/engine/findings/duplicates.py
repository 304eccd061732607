"""One defect that two tools report is one finding."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from zoro.core.finding import SEVERITIES, Finding
from zoro.policy.model import Policy, Rule

# Each group is one defect, and its first name is the one that is kept. Codes that tools share need no entry.
SAME_DEFECT = (
    ("code/syntax-error", "pylint/E0001", "flake8/E999", "mypy/syntax"),
    ("code/unknown-import", "pylint/E0401", "mypy/import-not-found"),
    ("code/unknown-member", "pylint/E0611", "pylint/E1101", "mypy/attr-defined"),
    ("code/unknown-argument", "pylint/E1123", "mypy/call-arg"),
    ("security/secret", "ruff/S105", "ruff/S106", "ruff/S107"),
    ("ruff/F821", "pylint/E0602", "mypy/name-defined"),
    ("ruff/F401", "pylint/W0611"),
    ("ruff/F403", "pylint/W0401"),
    ("ruff/F541", "pylint/W1309"),
    ("ruff/F811", "pylint/E0102", "pylint/W0404", "mypy/no-redef"),
    ("ruff/F841", "pylint/W0612"),
    ("ruff/B006", "pylint/W0102"),
    ("ruff/E501", "pylint/C0301"),
    ("ruff/E722", "pylint/W0702"),
    ("ruff/S102", "pylint/W0122"),
    ("ruff/S113", "pylint/W3101"),
    ("ruff/S307", "pylint/W0123"),
)
DEFECTS = {name: group[0] for group in SAME_DEFECT for name in group}
RUFF_PREFIXES = {"bandit/B": "ruff/S", "flake8/": "ruff/", "pylint/": "ruff/PL"}
CALL_DEFECTS = ("ruff/S102", "ruff/S307")  # which a `forbid_call` of exec or eval repeats


def without_duplicates(findings: Iterable[Finding], policy: Policy) -> list[Finding]:
    """The policy's own rule id wins, at the highest severity that any tool gave, unless the table sets its own."""
    own = {rule.id: rule for rule in policy.rules}
    lines = defaultdict(list)
    for finding in dict.fromkeys(findings):
        lines[finding.path, finding.line].append(finding)
    return [
        kept
        for line in lines.values()
        for kept in (_merged(line, own, policy) if len(line) > 1 else line)
    ]


def _merged(line: list[Finding], own: Mapping[str, Rule], policy: Policy) -> Iterable[Finding]:
    defects = defaultdict(list)
    for finding in line:
        rule = own.get(finding.rule)
        defects[_defect_of_own(rule, finding, line) if rule else _defect(finding.rule)].append(
            finding
        )
    for defect, twins in defects.items():
        winners = {twin.rule for twin in twins} & own.keys() or {
            min((t.rule != defect, t.rule) for t in twins)[1]
        }
        losers = [twin for twin in twins if twin.rule not in winners]
        for twin in twins:
            if twin.rule in winners:
                rivals = [
                    loser
                    for loser in losers
                    if _in_table(loser, policy) or not _in_table(twin, policy)
                ]
                yield replace(
                    twin,
                    severity=min(
                        (other.severity for other in (twin, *rivals)), key=SEVERITIES.index
                    ),
                )


def _in_table(finding: Finding, policy: Policy) -> bool:
    return policy.level(finding.rule, finding.path, "off") != "off"


def _defect(rule: str) -> str:
    renamed = (
        ruff + rule.removeprefix(prefix)
        for prefix, ruff in RUFF_PREFIXES.items()
        if rule.startswith(prefix)
    )
    name = DEFECTS.get(rule) or next(renamed, rule)
    return DEFECTS.get(name, name)


def _defect_of_own(rule: Rule, finding: Finding, line: list[Finding]) -> str:
    if rule.kind == "tool":
        return _defect(f"{rule.spec['tool']}/{rule.spec['test_id']}")
    if rule.kind == "forbid_call":
        same_call = (other.rule for other in line if other.column == finding.column)
        return next((name for name in same_call if name in CALL_DEFECTS), rule.id)
    if rule.kind == "pattern" and rule.group == "security":
        covered = (
            other
            for other in line
            if (finding.column or 0) <= (other.column or 0) < (finding.end_column or 0)
        )
        return next((other.rule for other in covered if other.rule == "security/secret"), rule.id)
    return rule.id
