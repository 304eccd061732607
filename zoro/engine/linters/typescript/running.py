"""One run of the driver, for all the files of a change."""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from zoro.core.errors import IncompleteError
from zoro.core.finding import Unchecked
from zoro.core.listing import first_few
from zoro.engine.check import Outcome
from zoro.engine.linters.linter import Batch
from zoro.engine.linters.places import linter_place
from zoro.engine.linters.typescript.compiler import compiler_for, config_files, missing_compiler
from zoro.engine.linters.typescript.findings import findings_of
from zoro.engine.linters.typescript.request import build_request
from zoro.languages.javascript import SCRIPT_SUFFIXES, TYPESCRIPT_SUFFIXES
from zoro.languages.javascript.project import join, parse_json, strings_in
from zoro.languages.paths import folder_of
from zoro.workspace.temporary import temporary_folder

DRIVER = Path(__file__).with_name("driver")
SECONDS = 900
MAX_NAMED = 5
# The compiler keeps most of what it allocates, so early collections only cost time.
NODE_OPTIONS = (
    "--min-semi-space-size=64",
    "--max-semi-space-size=64",
    "--initial-old-space-size=1024",
)


def compile_batch(batch: Batch) -> Outcome:
    configs = config_files(batch.project, batch.entry)
    packages = {config: compiler_for(config, batch.project) for config in configs}
    compilers = {config: package for config, package in packages.items() if package}
    lacking = dict(_without_compiler(batch, packages))
    sources = {path: source for path, source in batch.sources.items() if path not in lacking}
    batch = batch._replace(sources=sources)
    request = build_request(batch, compilers)
    outcomes = [batch.unavailable(error, [path]) for path, error in lacking.items()]
    if request["files"] or request["causes"]:
        outcomes.append(_outcome(*_ask(batch, request)))
    return Outcome.of(outcomes)


def _without_compiler(
    batch: Batch, packages: Mapping[str, Path | None]
) -> Iterator[tuple[str, IncompleteError]]:
    """In a repository of several packages, some may be installed and others not."""
    nearest_first = sorted(packages, key=len, reverse=True) if None in packages.values() else []
    for path in batch.sources:
        config = next((each for each in nearest_first if path.startswith(folder_of(each))), None)
        if config and not packages[config] and path.endswith(SCRIPT_SUFFIXES):
            yield path, missing_compiler([config], batch.project)


def _ask(batch: Batch, request: dict[str, Any]) -> tuple[Batch, dict[str, Any]]:
    """Gives the batch as it ran, and the driver's reply."""
    project = batch.project
    needs_copy = batch.view == project.root and _builds_references(batch, request)
    place = linter_place(project.files, None, False, copy=True) if needs_copy else None
    with place or nullcontext(batch.place) as chosen, temporary_folder() as folder:
        batch = batch._replace(place=chosen)
        # Code of an untrusted change must leave nothing behind for other runs.
        cache = project.cache and not chosen.confinement and str(project.cache / "tsc")
        request = {**request, "cache": cache or None, "temporary": str(folder)}
        asked, answered = folder / "request.json", folder / "reply.json"
        asked.write_text(json.dumps(request))
        driver = shutil.copytree(DRIVER, folder / "driver") / "main.cjs"
        node = batch.program.command[:-1]
        command = [*node, *NODE_OPTIONS, *map(str, (driver, asked, answered))]
        done = chosen.run("tsc", command, "", SECONDS, {}, folder)
        if done.returncode:
            raise batch.ended(done)
        return batch, json.loads(answered.read_bytes())


def _builds_references(batch: Batch, request: Mapping[str, Any]) -> bool:
    """A compiler that runs as a command must write the output of the projects that it refers to."""
    if all(compiler["hasApi"] for compiler in request["compilers"].values()):
        return False
    return bool(batch.project.files.grep(["references"], [".json"]))


def _outcome(batch: Batch, reply: Mapping[str, Any]) -> Outcome:
    uncovered = [batch.plain(path) for path in reply["uncovered"]]
    typed = sorted(path for path in uncovered if path.endswith(TYPESCRIPT_SUFFIXES))
    note = f"tsc skipped what no tsconfig.json covers: {first_few(typed, MAX_NAMED)}."
    refused = (batch.plain(path) for refusal in reply["refusals"] for path in refusal["paths"])
    root = batch.project.root
    loaded = (batch.plain(path) for path in reply["consulted"])
    outside = {os.path.join(root, path) for path in loaded if path not in batch.project.files.ids}
    return Outcome.of(
        [
            findings_of(batch, reply["diagnostics"], {*uncovered, *refused}),
            Outcome(notes=(note,) if typed else (), consulted=tuple(sorted(outside))),
            *(_refused(batch, **refusal) for refusal in reply["refusals"]),
        ]
    )


def _refused(batch: Batch, config: str, reason: str, paths: list[str]) -> Outcome:
    """A project that the change left alone may never have compiled, such as an example."""
    error = batch.failure(f"refuses {config}: {reason}")
    own = [path for path in map(batch.plain, paths) if path in batch.sources]
    own = own or _changed_settings(batch, batch.plain(config))
    if not own:
        return Outcome(notes=(f"{error} So that project was not checked against the change.",))
    return Outcome(unchecked=tuple(Unchecked.of(error, path) for path in own))


def _changed_settings(batch: Batch, config: str) -> list[str]:
    """Gives the change's files among a tsconfig.json and those that it extends."""
    chain, files = [config], batch.project.files
    for path in chain:  # It grows as it is read.
        for name in strings_in(parse_json(batch.project.read(path) or "").get("extends")):
            parent = join(folder_of(path), f"{name.removesuffix('.json')}.json")
            if parent not in chain:
                chain.append(parent)
    changed = batch.change.paths if batch.change else ()
    return [path for path in chain if path in changed and path in files.ids]
