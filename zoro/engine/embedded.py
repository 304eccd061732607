"""Shows the checks the code in notebooks, components and `#!` scripts, as files of their own."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from zoro.engine.check import Job, Outcome
from zoro.engine.plugins.checks import PluginCheck
from zoro.engine.rules import rule_wants
from zoro.languages.paths import embedded_path
from zoro.languages.source import Source
from zoro.languages.table import embedded_in
from zoro.policy.model import Rule

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping

    from zoro.core.finding import Finding
    from zoro.engine.check import Check
    from zoro.engine.plugins.catalog import Catalog
    from zoro.engine.plugins.checks import Participant
    from zoro.engine.plugins.messages import PluginInfo

# These judge the file's name or mode, which are not those of the real file.
_ABOUT_THE_FILE = re.compile(r"ruff/(?:EXE\d+|N999|INP001|A005)")
# A notebook is not laid out as a module is, and a cell shows the value of its last line.
_NOTEBOOK_LINTERS = ("ruff", "bandit")
_NOT_FOR_NOTEBOOKS = re.compile(r"ruff/(?:B018|B015|F40[35]|F811|(?!(?:F|S|B|PLE)\d).*)")


class EmbeddedCode(NamedTuple):
    host: str
    source: Source
    lines: tuple[int, ...]  # as in `Embedded`

    @property
    def is_module(self) -> bool:
        """A Python script is one in all but its name. Other code gets fewer tools."""
        return self.source.language == "python" and not self.lines


def run_on_embedded(checks: Iterable[Check], catalog: Catalog, job: Job) -> Outcome:
    """Runs checks on the code in a job's files, and gives what they say at the real places."""
    codes = {code.source.path: code for code in _codes(job.sources)}
    if not codes:
        return Outcome()
    files = job.project.files.with_files({path: code.source.data for path, code in codes.items()})
    project = replace(job.project, files=files)
    outcome = Outcome.of(
        check.run(Job(sources, project, spent=job.spent))
        for check, sources in _shares(checks, catalog, codes)
    )
    moved = (_moved(one, codes[one.path]) for one in outcome.findings if one.path in codes)
    unchecked = (
        replace(item, path=codes[item.path].host) if item.path in codes else item
        for item in outcome.unchecked
    )
    return outcome._replace(findings=tuple(filter(None, moved)), unchecked=tuple(unchecked))


def _codes(hosts: Iterable[Source]) -> Iterator[EmbeddedCode]:
    for host in hosts:
        with suppress(ValueError):  # `code/syntax-error` reports a broken notebook
            if code := embedded_in(host):
                data = host.data if code.text == host.text else code.text.encode(errors="replace")
                source = Source(embedded_path(host.path, code.suffix), data)
                yield EmbeddedCode(host.path, source, code.lines)


def _shares(
    checks: Iterable[Check], catalog: Catalog, codes: Mapping[str, EmbeddedCode]
) -> Iterator[tuple[Check, list[Source]]]:
    """Yields each check with the code that it is to judge."""
    plugins = {plugin.rule: plugin for plugin in (*catalog.plugins, *catalog.confirmers)}
    for check in checks:
        own = list(codes.values())
        if isinstance(check, PluginCheck):
            members = [_narrowed(one, plugins.get(one.unit.rule), codes) for one in check.members]
            check = check._replace(members=members)
        else:
            own = [code for code in own if _is_linted(code, check)]
        if sources := [code.source for code in own if check.wants(code.source.path)]:
            yield check, sources


def _narrowed(
    member: Participant, plugin: PluginInfo | None, codes: Mapping[str, EmbeddedCode]
) -> Participant:
    """A plugin that names the real file has read it, and a project's plugin gets no other."""

    def wants(path: str) -> bool:
        if isinstance(member.unit.origin, Rule):
            return rule_wants(member.unit.origin, path, codes[path].host)
        if plugin and (not plugin.built_in or codes[path].host in plugin.paths):
            return False
        needs_module = plugin and plugin.cross_file
        return (codes[path].is_module or not needs_module) and member.wants(path)

    return member._replace(wants=wants)


def _is_linted(code: EmbeddedCode, linter: Check) -> bool:
    if linter.wants(code.host):
        return False
    return code.is_module or (bool(code.lines) and linter.name in _NOTEBOOK_LINTERS)


def _moved(finding: Finding, code: EmbeddedCode) -> Finding | None:
    module_name = code.source.path.rpartition("/")[2].rpartition(".")[0]
    if _ABOUT_THE_FILE.fullmatch(finding.rule) or f'"{module_name}"' in finding.message:
        return None
    if not code.lines:
        return replace(finding, path=code.host)
    line = finding.line and code.lines[min(finding.line, len(code.lines)) - 1]
    if line == 0 or _NOT_FOR_NOTEBOOKS.fullmatch(finding.rule):
        return None
    unplaced = replace(finding, column=None, end_line=None, end_column=None, fix=None)
    return replace(unplaced, path=code.host, line=line)
