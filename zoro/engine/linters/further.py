"""The files that a linter is given beside those of the job, since a change can break them."""

from collections.abc import Callable

from zoro.engine.check import Job
from zoro.engine.limits import read_within_limits
from zoro.engine.linters.traits import Further
from zoro.languages.graph import ImportGraph
from zoro.languages.source import Source


def further_sources(further: Further, job: Job, wants: Callable[[str], bool]) -> list[Source]:
    files, change = job.project.files, job.change
    own = {source.path for source in job.sources}
    if further == "all":
        paths = set(files.ids)
    elif change and change.before:
        gone = [path for path in change.paths if path not in files.ids and wants(path)]
        orphans = ImportGraph(change.before).reached_by(*gone) if gone else set()
        paths = orphans | ImportGraph(files).reached_by(*own.intersection(change.paths))
    else:
        return []
    texts, _ = read_within_limits(files, list(filter(wants, paths - own)))
    return list(texts.values())
