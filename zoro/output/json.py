"""The whole report, for programs."""

import json

from zoro.core.report import Report
from zoro.core.serial import report_to_dict
from zoro.output.escaping import UNPRINTABLE


def render(report: Report) -> str:
    return dump(report_to_dict(report))


def dump(value: object) -> str:
    """JSON that is harmless in a terminal or a CI log, and reads back unchanged."""
    text = json.dumps(value, indent=2, ensure_ascii=False, default=str)
    text = UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return text.replace("##[", "##\\u005b").replace("##vso[", "##vso\\u005b") + "\n"
