"""A second look at the codes that are always on, since an error must be true."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from zoro.core.finding import Finding
from zoro.engine.findings.marks import marked
from zoro.engine.linters.ruff_names import UndefinedNames
from zoro.engine.linters.ruff_strings import BuiltStrings
from zoro.languages.source import Source


def reviewed(findings: Iterable[Finding], sources: Mapping[str, Source]) -> Iterator[Finding]:
    """Drops the findings on code that is right, and marks those that are only likely."""
    by_path = defaultdict(list)
    for finding in findings:
        by_path[finding.path or ""].append(finding)
    for path, own in by_path.items():
        source = Source(path, sources[path].data)  # a copy, so that its tree is freed again
        reviews = {
            "ruff/F821": UndefinedNames(source).review,
            "ruff/S602": _review_shell,
            "ruff/S608": BuiltStrings(source).review,
        }
        for finding in own:
            review = reviews.get(finding.rule)
            if kept := review(finding) if review else finding:
                yield kept


def _review_shell(finding: Finding) -> Finding:
    """ruff says in its message that the command is a literal, into which nothing can be put."""
    return marked(finding, doubtful=True) if "seems safe" in finding.message else finding
