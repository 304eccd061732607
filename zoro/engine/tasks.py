"""Runs a check on the files for which no result is cached."""

import time
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from zoro.core.digest import digest
from zoro.core.errors import IncompleteError
from zoro.core.finding import Finding, Unchecked
from zoro.engine.check import Check, Job, Outcome
from zoro.engine.findings.conceal import conceal
from zoro.engine.progress import Progress
from zoro.languages.source import Source
from zoro.workspace.cache import Cache
from zoro.workspace.stamps import Stamp, stamps, unchanged

MIN_INCREMENTAL = 20  # fewer files are checked sooner than the edits are followed


class Series(NamedTuple):
    """The runs of a check that gives the basis of each file's findings, on any snapshot."""

    key: str  # of everything that decides the findings, but the project's files
    installed: Collection[str]  # the files that stand for the project's packages


class Task(NamedTuple):
    check: Check
    job: Job
    key: str  # of everything that decides the findings, but the files of the job
    series: Series | None = None


def run_task(task: Task, cache: Cache, progress: Progress) -> Outcome:
    """Caches a check of single files by file, and any other as a whole, unless it failed."""
    sources = task.job.sources
    if task.check.reach != "file":
        key = digest(task.key, [source.path for source in sources])
        known: tuple[Outcome, dict[str, Stamp]] | None = cache.get(key)
        if known and unchanged(known[1]):
            return known[0]
        outcome = _run_outdated(task, cache, progress)._replace(bases=())
        if not outcome.unchecked:
            cache.put(key, (outcome, stamps(outcome.consulted)))
        return outcome

    keys = {source.path: _file_key(task, source) for source in sources} if cache.enabled else {}
    cached = cache.get_many(keys.values())
    missing = [source for source in sources if keys.get(source.path) not in cached]
    outcome = _run(task, missing, progress) if missing else Outcome()
    failed = {item.path for item in outcome.unchecked}
    if cache.enabled and None not in failed:
        found: dict[str | None, list[Finding]] = defaultdict(list)
        for finding in outcome.findings:
            found[finding.path].append(finding)
        if found.keys() <= keys.keys():
            cache.put_many(
                {
                    keys[new.path]: tuple(found[new.path])
                    for new in missing
                    if new.path not in failed
                }
            )
    return Outcome.of([outcome, *map(Outcome, cached.values())])


def _run_outdated(task: Task, cache: Cache, progress: Progress) -> Outcome:
    run = partial(_run, task, progress=progress)
    if not task.series or len(task.job.sources) < MIN_INCREMENTAL:
        return run(task.job.sources)
    from zoro.engine.incremental.running import run_incrementally

    return run_incrementally(run, task.job, cache, *task.series)


def _file_key(task: Task, source: Source) -> str:
    """The packages around a file decide what its relative imports stand for."""
    folders = accumulate(f"{name}/" for name in source.path.split("/")[:-1])
    packages = [f"{folder}__init__.py" in task.job.project.files.ids for folder in folders]
    return digest(task.key, source.path, source.data, packages)


def _run(task: Task, sources: Sequence[Source], progress: Progress) -> Outcome:
    check, left = task.check, len(sources)

    def advance(files: int) -> None:
        nonlocal left
        left -= files
        progress.advance(files)

    progress.expect(len(sources))
    started = time.perf_counter()
    try:
        outcome = check.run(
            task.job._replace(sources=sources, advance=advance, spent=progress.spent)
        )
    except IncompleteError as error:
        each = tuple(Unchecked.of(error, source.path) for source in sources)
        # A check of a whole change has no files.
        outcome = Outcome(unchecked=each or (Unchecked.of(error),))
    except OSError as error:
        outcome = Outcome(
            unchecked=(
                Unchecked(None, check.name, "failed", f"{check.name} could not run: {error}"),
            )
        )
    progress.spent(check.name, time.perf_counter() - started)
    advance(left)
    reason = "It was saved while it was being checked. Run the check again."
    moved = tuple(
        Unchecked(path, check.name, "changed", reason)
        for path in task.job.project.files.drifted(sources)
    )
    outcome = Outcome.of([outcome, Outcome(unchecked=moved)])
    known = {source.path: source for source in sources}
    others = {f.path for f in outcome.findings if f.path and check.reach == "dependents"}
    known |= {each.path: each for each in task.job.project.files.sources(others - known.keys())}
    masked = conceal(outcome, known)
    return outcome._replace(findings=masked.findings, unchecked=masked.unchecked)
