"""Reads the JUnit reports that a test command has written, as Maven and Gradle do."""

import re
from collections import Counter
from collections.abc import Iterator
from os.path import commonpath
from pathlib import Path
from xml.etree import ElementTree

from zoro.languages.table import language_for
from zoro.sandbox.scratch import Scratch
from zoro.testing.reading import Record, regular_content

OUTCOMES = {"error": "error", "failure": "failed", "skipped": "skipped"}
NOT_RUN = ("notrun", "disabled", "skipped")  # some runners say so only in `status`
METHOD = re.compile(r"^([\w$]+)[({][^)}]*[)}]")  # with the types of its parameters
NEVER_RAN = re.compile(
    "NoClassDefFoundError|ExceptionInInitializerError|Failed to load Application"
)


def junit_reports(scratch: Scratch, only_java: bool) -> list[Record]:
    """Where a probe has reported, only Java's cases are news."""
    classes: dict[str, list[str]] = {}
    for path in scratch.snapshot.ids:
        if path.endswith(".java"):
            classes.setdefault(Path(path).stem, []).append(path)
    if only_java and not classes:
        return []
    records = []
    for report in sorted(path for path in scratch.written() if path.endswith(".xml")):
        cases = list(junit_records(scratch.root / report))
        seen: Counter[tuple[str, str]] = Counter()
        for case in cases:
            if file := _file_of(case.get("class", ""), classes, report):
                case.update(_in_java_file(case, file, seen), file=str(scratch.root / file))
        if seen or not only_java:
            records += cases
    return records


def _file_of(name: str, classes: dict[str, list[str]], report: str) -> str | None:
    """Of several modules with a class of that name, it is the one that wrote the report."""
    outermost = name.partition("$")[0]
    paths = classes.get(outermost.rpartition(".")[2], [])
    in_package = [
        path for path in paths if f"/{path}".endswith(f"/{outermost.replace('.', '/')}.java")
    ]
    return max(in_package or paths, key=lambda path: len(commonpath([path, report])), default=None)


def _in_java_file(case: Record, path: str, seen: Counter[tuple[str, str]]) -> Record:
    """Names a test by its classes and its method. Java calls any exception in a test an error."""
    owners = case["class"].rpartition(".")[2].split("$")
    name = "::".join([*owners, METHOD.sub(r"\1", case["method"])]).removesuffix("::")
    seen[path, name] += 1
    if seen[path, name] > 1:  # one's old failure must not excuse the other
        name += f"[{seen[path, name]}]"
    has_run = case["outcome"] == "error" and case["method"] and not NEVER_RAN.search(case["text"])
    return {"name": name, "outcome": "failed" if has_run else case["outcome"]}


def junit_records(file: Path) -> Iterator[Record]:
    """Yields nothing for XML of another kind."""
    try:
        root = ElementTree.fromstring(regular_content(file))
    except (ElementTree.ParseError, ValueError, LookupError):  # the last two for its encoding
        return
    if root.tag not in ("testsuite", "testsuites"):
        return
    yield {"event": "begin"}
    yield from map(_case, root.iter("testcase"))
    yield {"event": "end"}


def _case(case: ElementTree.Element) -> Record:
    marks = [mark for tag in OUTCOMES for mark in case.findall(tag)]
    if marks:
        outcome = OUTCOMES[marks[0].tag]
    else:
        outcome = "skipped" if case.get("status") in NOT_RUN else "passed"
    parts = (part for mark in marks for part in (mark.get("message"), mark.text))
    group, name = case.get("classname", ""), case.get("name", "")
    is_file = "/" in group or bool(language_for(group))
    return {
        "file": group if is_file else case.get("file"),
        "name": name if is_file or not group else f"{group}::{name}",
        "class": "" if is_file else group,
        "method": name,
        "outcome": outcome,
        "text": "\n".join(filter(None, parts)),
    }
