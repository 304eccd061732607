"""One defect that two tools report is one finding."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from zoro.core.finding import SEVERITIES, SYNTAX_ERROR, Finding
from zoro.engine.findings.marks import marked, marks_of
from zoro.policy.built_in import RuleTraits
from zoro.policy.model import Policy

# Each group is one defect, and its first name is kept. Codes that tools share need no entry, and a
# built-in plugin names its own twins.
SAME_DEFECT = (
    (SYNTAX_ERROR, "pylint/E0001", "flake8/E999", "mypy/syntax"),
    (SYNTAX_ERROR, "ty/invalid-syntax", "pyright/error"),
    ("ruff/F821", "pylint/E0602", "mypy/name-defined"),
    ("ruff/F821", "ty/unresolved-reference", "pyright/reportUndefinedVariable"),
    ("tsc/TS2304", "eslint/no-undef", "oxlint/no-undef", "biome/correctness/noUndeclaredVariables"),
    ("tsc/TS6133", "eslint/no-unused-vars", "eslint/@typescript-eslint/no-unused-vars"),
    ("tsc/TS6133", "oxlint/no-unused-vars", "biome/correctness/noUnusedVariables"),
    ("security/eval", "eslint/no-eval", "oxlint/no-eval", "biome/security/noGlobalEval"),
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
RUFF_PREFIXES = {"bandit/B": "ruff/S", "flake8/": "ruff/", "pylint/": "ruff/PL"}
# A `forbid_call` of exec or eval repeats these.
CALL_DEFECTS = ("ruff/S102", "ruff/S307", "security/eval")


def without_duplicates(
    findings: Iterable[Finding], policy: Policy, traits: Mapping[str, RuleTraits]
) -> list[Finding]:
    """The policy's own rule id is kept, at the highest severity, unless the table gives it one."""
    merger = _Merger(policy, traits)
    lines = defaultdict(list)
    for finding in _one_syntax_error_each(list(dict.fromkeys(findings))):
        lines[finding.path, finding.line].append(finding)
    kept: list[Finding] = []
    for line in lines.values():
        kept += merger.merged(line) if len({finding.rule for finding in line}) > 1 else line
    return kept


def _one_syntax_error_each(findings: list[Finding]) -> Iterator[Finding]:
    """Each parser notices the same flaw on a line of its own. The one that is kept is fatal if
    another was, since that one's check stopped there.
    """
    own = (f for f in findings if f.rule == SYNTAX_ERROR)
    flawed = {f.path for f in own if not marks_of(f).hidden and not marks_of(f).doubtful}
    stopped = {f.path for f in findings if f.rule != SYNTAX_ERROR and marks_of(f).fatal}
    stopped &= flawed
    for finding in findings:
        is_parsers = marks_of(finding).fatal or finding.rule.endswith("/parse-error")
        if finding.rule == SYNTAX_ERROR:
            is_fatal = finding.path in stopped and not marks_of(finding).hidden
            yield marked(finding, fatal=True) if is_fatal else finding
        elif not (is_parsers and finding.path in flawed):
            yield finding


class _Merger:
    def __init__(self, policy: Policy, traits: Mapping[str, RuleTraits]) -> None:
        self.policy = policy
        self.own = {rule.id: rule for rule in policy.rules}
        groups = [*SAME_DEFECT, *((rule, *own.same_as) for rule, own in traits.items())]
        self.defects = {name: group[0] for group in groups for name in group}
        self.yielding = {rule for rule, own in traits.items() if own.yields_to_patterns}

    def merged(self, line: list[Finding]) -> Iterator[Finding]:
        """A hidden finding may be dropped later, so it takes the place of no other."""
        yield from (finding for finding in line if marks_of(finding).hidden)
        shown = [finding for finding in line if not marks_of(finding).hidden]
        repeatable = {
            finding.column or 0: finding.rule
            for finding in shown
            if finding.rule in CALL_DEFECTS or finding.rule in self.yielding
        }
        defects = defaultdict(list)
        for finding in shown:
            defects[self._defect_of(finding, repeatable)].append(finding)
        for defect, twins in defects.items():
            yield from self._kept(defect, twins)

    def _kept(self, defect: str, twins: list[Finding]) -> Iterator[Finding]:
        rules = {twin.rule for twin in twins}
        winners = rules & self.own.keys() or {defect if defect in rules else min(rules)}
        losers = [twin for twin in twins if twin.rule not in winners]
        levels = {loser.severity for loser in losers}
        levels_in_table = {loser.severity for loser in losers if self._in_table(loser)}
        for twin in twins:
            if twin.rule in winners:
                rivals = levels_in_table if self._in_table(twin) else levels
                yield replace(twin, severity=min({twin.severity, *rivals}, key=SEVERITIES.index))

    def _in_table(self, finding: Finding) -> bool:
        return self.policy.level(finding.rule, finding.path, "off") != "off"

    def _defect_of(self, finding: Finding, repeatable: Mapping[int, str]) -> str:
        """`repeatable` has the rules, by column, which one of the policy's own may repeat."""
        rule = self.own.get(finding.rule)
        if not rule:
            return self._defect_named(finding.rule)
        if rule.kind == "tool":
            return self._defect_named(f"{rule.spec['tool']}/{rule.spec['test_id']}")
        column = finding.column or 0
        if rule.kind == "forbid_call" and repeatable.get(column) in CALL_DEFECTS:
            return repeatable[column]
        if rule.kind == "pattern" and rule.group == "security":
            covered = map(repeatable.get, range(column, finding.end_column or 0))
            return next((other for other in covered if other in self.yielding), None) or rule.id
        return rule.id

    def _defect_named(self, rule: str) -> str:
        for prefix, in_ruff in RUFF_PREFIXES.items():
            if rule.startswith(prefix) and rule not in self.defects:
                rule = in_ruff + rule.removeprefix(prefix)
        return self.defects.get(rule, rule)
