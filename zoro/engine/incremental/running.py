"""Runs a check on the files whose last results no longer hold, and keeps the new ones."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, cast

from zoro.core.digest import digest
from zoro.core.finding import Finding
from zoro.engine.check import Job, Outcome
from zoro.engine.incremental.edits import Edits, Version
from zoro.engine.incremental.statements import Statement, UnboundedError, is_utf8, statements
from zoro.languages.python import LANGUAGE as PYTHON
from zoro.languages.source import Source
from zoro.policy.built_in import Basis
from zoro.workspace.cache import Cache
from zoro.workspace.contents import blob_id
from zoro.workspace.snapshot import Files

MAX_OUTLINES = 50  # that one run makes. Without one, a file's next edit has everything checked.
NOTHING = Version({}, frozenset(), {})


class Result(NamedTuple):
    findings: tuple[Finding, ...]
    bases: tuple[Basis, ...]


class LastRun(NamedTuple):
    version: Version
    results: Mapping[str, Result]


def run_incrementally(
    run: Callable[[Sequence[Source]], Outcome],
    job: Job,
    cache: Cache,
    key: str,
    installed: Collection[str],
) -> Outcome:
    """`key` is a hash of all that decides the findings, other than the project's files."""
    # ty can import a module in another encoding only where the job names it.
    key = digest(key, [source.path for source in job.sources if not is_utf8(source)])
    last: LastRun | None = cache.get(key)
    results = _still_valid(last, job, installed) if last else {}
    outdated = [source for source in job.sources if source.path not in results]
    kept = [results[source.path] for source in job.sources if source.path in results]
    outcome = run(outdated) if outdated else Outcome()
    if not outcome.unchecked:
        version = _version(cast(Files, job.project.files), last.version if last else NOTHING)
        cache.put(key, LastRun(version, results | _by_file(outcome)))
    return Outcome.of([outcome, *(Outcome(each.findings) for each in kept if each.findings)])


def _still_valid(last: LastRun, job: Job, installed: Collection[str]) -> dict[str, Result]:
    try:
        edits = Edits(last.version, job, installed)
    except UnboundedError:
        return {}
    return {
        path: result
        for path, result in last.results.items()
        if not any(edits.outdate(path, basis) for basis in result.bases)
    }


def _by_file(outcome: Outcome) -> dict[str, Result]:
    findings, bases = defaultdict(list), defaultdict(set)
    for finding in outcome.findings:
        findings[finding.path].append(finding)
    for path, basis in outcome.bases:
        bases[path].add(basis)
    return {path: Result(tuple(findings[path]), tuple(own)) for path, own in bases.items()}


def _version(files: Files, earlier: Version) -> Version:
    known = earlier.outlines
    modules = {
        path: files.ids[path]
        for path in files.unstored.union(files.held)
        if path.endswith(PYTHON.suffixes) and path in files.ids
    }
    outlines = {blob: known[blob] for blob in modules.values() if blob in known}
    unread = [path for path, blob in modules.items() if blob not in outlines]
    unread.sort(key=lambda path: (earlier.ids.get(path) == modules[path], path))
    outlines.update(_outlines(files, unread[:MAX_OUTLINES]))
    return Version(dict(files.ids), frozenset(files.untracked), outlines)


def _outlines(files: Files, paths: list[str]) -> Iterator[tuple[str, list[Statement]]]:
    for source in files.sources(paths):
        with suppress(UnboundedError):
            outline = [Statement(each.shape, each.binds) for each in statements(source)]
            yield blob_id(source.data), outline
