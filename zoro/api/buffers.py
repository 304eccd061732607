"""The gate as an editor meets it: on text that is not saved yet."""

import os
from pathlib import Path

from zoro.core.finding import Edit, Finding
from zoro.core.report import Report
from zoro.engine.findings.ignores import ignore_comment, is_ignored
from zoro.engine.gate import Gate
from zoro.languages.source import Source
from zoro.policy.project import ConfiguredProject
from zoro.workspace.change import Change


def project_of(file: Path) -> ConfiguredProject:
    return ConfiguredProject.find(next(folder for folder in file.parents if folder.is_dir()))


def buffer_source(project: ConfiguredProject, file: Path, text: str) -> Source:
    """The file as it would be if it were saved."""
    path = project.relative(file)
    return Source(
        path, text.encode(Source(path, text.encode(errors="replace")).encoding, "replace")
    )


def check_buffer(project: ConfiguredProject, source: Source) -> Report:
    """Gives all its findings, with the other files as on disk. An ignored file has none."""
    files = project.work_tree()
    saved = files.source(source.path)
    if not saved and os.path.lexists(project.root / source.path):
        return Report()
    after = (
        files
        if saved and saved.text == source.text
        else files.with_files({source.path: source.data})
    )
    return Gate(project).check(Change(None, after, (source.path,), within=(source.path,)))


def silencing(finding: Finding, source: Source, reason: str) -> Edit | None:
    """Gives the comment that ignores a finding, or None where the line cannot take one."""
    line = source.line(finding.line)
    comment = ignore_comment(source.path, finding.rule, reason)
    if not finding.line or line.endswith("\\") or not comment:
        return None
    edit = Edit(finding.line, len(line.rstrip()) + 1, finding.line, len(line) + 1, comment)
    return edit if is_ignored(finding, source.edited([edit])) else None
