"""Judges all the Python files of a run at once, for all the rules that ty serves."""

import os
import re
import sys
from collections import defaultdict
from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from zoro import Context, IncompleteError, Problem, ProjectView, Source
from zoro.languages.table import language_of
from zoro.plugins.unknown import ty
from zoro.plugins.unknown.manifests import oldest_python
from zoro.plugins.unknown.modules import Modules, project_folder
from zoro.plugins.unknown.reading import Texts, files_read, noting
from zoro.policy.built_in import Basis


class Found(NamedTuple):
    rule: str
    problem: Problem
    diagnostic: ty.Diagnostic


class Verdict(NamedTuple):
    found: list[Found]
    basis: Basis


Verdicts = dict[str, Verdict | IncompleteError]


def problems(rule: str, context: Context) -> list[Problem]:
    return list(
        dict.fromkeys(each.problem for each in verdict_on(context).found if each.rule == rule)
    )


def verdict_on(context: Context) -> Verdict:
    verdicts = _verdicts(context.project)
    if context.path not in verdicts:
        verdicts |= _judge_run(context.project, {*context.batch, context.path} - verdicts.keys())
    if isinstance(verdict := verdicts[context.path], IncompleteError):
        raise verdict.with_traceback(None)
    return verdict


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
    texts = Texts(project.files, sources)
    with files.on_disk() as view, ExitStack() as cleanup:
        for folder, paths in groups.items():
            versions = _versions(project, folder)
            modules = Modules(noting(project), view, folder, versions, cleanup, texts)
            verdicts |= _judge_project(paths, modules)
    for path in copies:  # ty can read it for the sake of others only while it is among those judged
        if isinstance(verdict := verdicts[path], Verdict):
            verdicts[path] = verdict._replace(basis=Basis(unknown=True))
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
        path: each for path, each in verdicts.items() if isinstance(each, Verdict) and each.found
    }
    doubtful = [
        path
        for path, verdict in suspects.items()
        if any(_may_be_newer(item.diagnostic) for item in verdict.found)
    ]
    if doubtful and newest > oldest:
        for path, result in ty.diagnose(doubtful, modules, newest).items():
            verdicts[path] = (
                result
                if isinstance(result, IncompleteError)
                else suspects[path]._replace(found=_confirmed(suspects[path].found, result))
            )
    return verdicts


def _judge_file(path: str, result: ty.Result, modules: Modules) -> Verdict | IncompleteError:
    if isinstance(result, IncompleteError):
        return result
    if not result or not (source := modules.texts.at_hand.get(path)):
        return Verdict([], Basis())
    # Most changes give ty nothing to report.
    from zoro.plugins.unknown.judges import JUDGES, without_echoes

    modules = modules.for_one_file()
    judged = (
        (diagnostic, *JUDGES[diagnostic.rule])
        for diagnostic in without_echoes(result, source)
        if diagnostic.rule in JUDGES
    )
    found = [
        Found(rule, problem, item)
        for item, rule, judge in judged
        for problem in judge(item, source, modules)
    ]
    return Verdict(found, _basis(result, modules))


def _basis(diagnostics: list[ty.Diagnostic], modules: Modules) -> Basis:
    """ty's notes quote other files, with their line numbers."""
    quoted = (re.findall(r"(?m)^ *(?:-->|:::) (.*):\d+:\d+$", each.details) for each in diagnostics)
    files = modules.read.union(modules.view / path for paths in quoted for path in paths)
    own = frozenset(_from_root(file, modules.view, modules.project.root) for file in files)
    read = (own, files_read(modules.project), *modules.searched.values())
    return Basis(listing=True, files=read, patterns=tuple(modules.searched))


@lru_cache(maxsize=4096)
def _from_root(file: Path, view: Path, root: Path) -> str:
    """The view is the root itself, or made of copies and of links into the root."""
    return os.path.realpath(file).removeprefix(f"{view}/").removeprefix(f"{root}/")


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
