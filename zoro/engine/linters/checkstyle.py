"""Checkstyle. Its status is a count of errors, so only a whole report shows that it ran."""

import json
import re
from bisect import bisect_left

from zoro.core.finding import Finding, Severity
from zoro.engine.check import Outcome
from zoro.engine.linters.linter import Batch
from zoro.engine.linters.programs import Program, executable
from zoro.engine.linters.traits import NEVER, Traits
from zoro.languages.source import Source
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

LEVELS: dict[str, Severity] = {"error": "error", "info": "info"}
BUILT_IN = "/google_checks.xml"
TAB_WIDTH = 8
FILE_FILTER = "BeforeExecutionExclusionFileFilter"


def _referenced(text: str) -> list[str]:
    names = re.findall(
        r"""value\s*=\s*["'](?:\$\{\w+\}/)?([^"'$:]+\.(?:xml|txt|header))["']""", text
    )
    return [above + name for name in names for above in ("", "../../")]


TRAITS = Traits(
    suffixes=(".java",),
    settings={
        **dict.fromkeys(
            ["checkstyle.xml", ".checkstyle.xml", "config/checkstyle/checkstyle.xml"], ""
        ),
        **dict.fromkeys(
            ["checkstyle-suppressions.xml", "checkstyle-xpath-suppressions.xml"], NEVER
        ),
    },
    includes=_referenced,
    # It would write to its cache, and skip the files that are listed there.
    left_out=r"""<property\s+name=["']cacheFile["'][^<>]*/>""",
    utf8_only=True,
    oldest="8.36",
)


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    return executable(
        "checkstyle",
        project,
        "Install it: conda install -c conda-forge checkstyle, or brew install checkstyle",
    )


def lint(batch: Batch) -> Outcome:
    from xml.etree import ElementTree

    text = re.sub(r"(?s)<!--.*?-->", "", batch.config_text)
    if absent := [
        code
        for code in batch.only
        if not re.search(rf"""["'.]{re.escape(code)}(Check)?["']""", text)
    ]:
        raise batch.failure(
            f"runs only the modules in its settings file. Add {', '.join(absent)} there.", "missing"
        )
    report = ElementTree.fromstring(_report(batch))
    tab = int(next(iter(re.findall(r"""["']tabWidth["']\s+value=["'](\d+)""", text)), TAB_WIDTH))
    read = {source: file for file in report if (source := batch.source(file.attrib["name"]))}
    findings = (
        _finding(batch, source, error.attrib, tab)
        for source in read
        for error in read[source].iter("error")
    )
    # It silently skips a file that it cannot find, and one that its settings exclude.
    missed = (
        ()
        if FILE_FILTER in text or not batch.config
        else (source for source in batch.sources.values() if source not in read)
    )
    return Outcome(
        tuple(findings),
        tuple(batch.skipped(source, "its report leaves the file out") for source in missed),
    )


def _report(batch: Batch) -> str:
    from zoro.workspace.temporary import temporary_folder

    config = batch.view / batch.config if batch.config else None
    with temporary_folder() as scratch:
        # What Gradle and Maven define for a settings file.
        properties = scratch / "checkstyle.properties"
        folders = {"config_loc": config.parent if config else batch.cwd, "basedir": batch.cwd}
        # Java reads the file as Latin-1, with the escapes that JSON has too.
        properties.write_text(
            "".join(f"{name}={json.dumps(str(path))[1:-1]}\n" for name, path in folders.items())
        )
        done = batch.run(
            "-c",
            str(config or BUILT_IN),
            "-p",
            str(properties),
            "-f",
            "xml",
            *batch.files,
            writable=scratch,
        )
    report = re.search(r"(?s)<checkstyle.*</checkstyle>", done.stdout)
    if not report:
        raise batch.ended(done, split="while processing" in done.stderr)
    return report[0]


def _finding(batch: Batch, source: Source, error: dict[str, str], tab: int) -> Finding:
    code = error["source"].partition("#")[0].rpartition(".")[2].removesuffix("Check")
    line, column = int(error["line"]) or None, None
    if "column" in error:
        text, expanded = source.line(line), int(error["column"]) - 1
        column = (
            bisect_left(range(len(text)), expanded, key=lambda n: len(text[:n].expandtabs(tab))) + 1
        )
    severity = LEVELS.get(error["severity"], "warning")
    return batch.finding(source, code, error["message"], severity, line=line, column=column)
