"""Judges all the Python files of a run at once, for all the rules that ty serves."""

import sys
from collections import defaultdict
from contextlib import ExitStack
from functools import lru_cache
from typing import NamedTuple

from zoro import Context, IncompleteError, Problem, ProjectView, Source
from zoro.languages.table import language_of
from zoro.plugins.unknown import ty
from zoro.plugins.unknown.manifests import oldest_python
from zoro.plugins.unknown.modules import Modules, project_folder


class Found(NamedTuple):
    rule: str
    problem: Problem
    diagnostic: ty.Diagnostic


Verdicts = dict[str, list[Found] | IncompleteError]


def problems(rule: str, context: Context) -> list[Problem]:
    verdicts = _verdicts(context.project)
    if context.path not in verdicts:
        verdicts |= _judge_run(context.project, {*context.batch, context.path} - verdicts.keys())
    if isinstance(verdict := verdicts[context.path], IncompleteError):
        raise verdict.with_traceback(None)
    return list(dict.fromkeys(found.problem for found in verdict if found.rule == rule))


@lru_cache(maxsize=1)
def _verdicts(project: ProjectView) -> Verdicts:
    """On the files that were judged so far."""
    return {}


def _judge_run(project: ProjectView, batch: set[str]) -> Verdicts:
    groups = defaultdict(list)
    for path in sorted(batch):
        if language_of(path) == "python":
            groups[project_folder(project, path)].append(path)
    verdicts: Verdicts = {}
    sources = {
        each.path: each
        for each in project.files.sources(path for paths in groups.values() for path in paths)
    }
    # ty reads nothing but UTF-8.
    copies = {path: each.text.encode() for path, each in sources.items() if not _is_utf8(each)}
    files = project.files.with_files(copies) if copies else project.files
    with files.on_disk() as view, ExitStack() as cleanup:
        for folder, paths in groups.items():
            modules = Modules(project, view, folder, _versions(project, folder), cleanup, sources)
            verdicts |= _judge_project(paths, modules)
    return verdicts


def _is_utf8(source: Source) -> bool:
    return (
        source.data.isascii()
        or source.data.decode(source.encoding, "replace").encode() == source.data
    )


def _versions(project: ProjectView, folder: str) -> tuple[tuple[int, int], tuple[int, int]]:
    """The oldest and the newest Python on which the code may be meant to run."""
    declared = oldest_python(project, folder)
    if project.python:
        version = max(project.python.version, declared or ty.OLDEST)
        return version, version
    return declared or sys.version_info[:2], ty.NEWEST


def _judge_project(paths: list[str], modules: Modules) -> Verdicts:
    oldest, newest = modules.versions
    results = ty.diagnose(paths, modules, oldest)
    verdicts = {path: _judge_file(path, result, modules) for path, result in results.items()}
    suspects = {
        path: found for path, found in verdicts.items() if isinstance(found, list) and found
    }
    doubtful = [
        path
        for path, found in suspects.items()
        if any(_may_be_newer(item.diagnostic) for item in found)
    ]
    if doubtful and newest > oldest:
        for path, result in ty.diagnose(doubtful, modules, newest).items():
            verdicts[path] = (
                result
                if isinstance(result, IncompleteError)
                else _confirmed(suspects[path], result)
            )
    return verdicts


def _judge_file(path: str, result: ty.Result, modules: Modules) -> list[Found] | IncompleteError:
    if isinstance(result, IncompleteError):
        return result
    if not result or not (source := modules.project.files.source(path)):
        return []
    # Most changes give ty nothing to report.
    from zoro.plugins.unknown.judges import JUDGES, without_echoes

    judged = (
        (diagnostic, *JUDGES[diagnostic.rule])
        for diagnostic in without_echoes(result, source)
        if diagnostic.rule in JUDGES
    )
    return [
        Found(rule, problem, item)
        for item, rule, judge in judged
        for problem in judge(item, source, modules)
    ]


def _may_be_newer(diagnostic: ty.Diagnostic) -> bool:
    """Whether the answer may differ on a later Python."""
    return "available on" in diagnostic.details or "--> stdlib/" in diagnostic.details


def _confirmed(found: list[Found], again: list[ty.Diagnostic]) -> list[Found]:
    places = {diagnostic.place for diagnostic in again}
    return [
        item
        for item in found
        if not _may_be_newer(item.diagnostic) or item.diagnostic.place in places
    ]
