"""The report as plain JSON values, and back."""

from dataclasses import fields, is_dataclass
from typing import Any

from zoro.core.report import Report

REPORT_VERSION = 1


def plain(value: Any) -> Any:
    """Any of the core's values as dicts, lists and scalars."""
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return value


def report_to_dict(report: Report) -> dict[str, Any]:
    return {"version": REPORT_VERSION, "verdict": report.verdict, **plain(report)}


def report_from_dict(data: object) -> Report:
    """Raises ValueError when the data is no report. Unknown fields are skipped."""
    from pydantic import TypeAdapter

    return TypeAdapter(Report).validate_python(data)
