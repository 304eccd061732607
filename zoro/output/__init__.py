"""Turns a report into text. Each format is the module of its name, imported when it is used."""

from importlib import import_module
from typing import Protocol, cast

from zoro.core.report import Report

FORMATS = ("text", "json", "sarif", "github", "gitlab", "markdown", "html")


class Format(Protocol):
    def render(self, report: Report) -> str: ...


def render(report: Report, name: str, colour: bool = False) -> str:
    if name == "text":
        from zoro.output import text

        return text.render(report, colour)
    return cast(Format, import_module(f"zoro.output.{name}")).render(report)
