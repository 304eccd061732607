"""A second look at the codes that are always on, since an error must be true."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping

from zoro.core.finding import Finding
from zoro.engine.findings.marks import marked
from zoro.languages.source import Source


def reviewed(findings: Iterable[Finding], sources: Mapping[str, Source]) -> Iterator[Finding]:
    """Drops the findings on code that is right, and marks those that are only likely."""
    by_path = defaultdict(list)
    for finding in findings:
        by_path[finding.path or ""].append(finding)
    for path, own in by_path.items():
        source = Source(path, sources[path].data)  # a copy, so that its tree is freed again
        reviews = {rule: _review_of(rule, source) for rule in {finding.rule for finding in own}}
        for finding in own:
            if kept := reviews[finding.rule](finding):
                yield kept


def _review_of(rule: str, source: Source) -> Callable[[Finding], Finding | None]:
    """Each review compiles its patterns as it loads, so it is imported only for its own code."""
    if rule == "ruff/F821":
        from zoro.engine.linters.ruff_names import UndefinedNames

        return UndefinedNames(source).review
    if rule == "ruff/S608":
        from zoro.engine.linters.ruff_strings import BuiltStrings

        return BuiltStrings(source).review
    return _review_shell if rule == "ruff/S602" else lambda finding: finding


def _review_shell(finding: Finding) -> Finding:
    """ruff says in its message that the command is a literal, into which nothing can be put."""
    return marked(finding, doubtful=True) if "seems safe" in finding.message else finding
