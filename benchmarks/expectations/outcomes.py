"""A pytest plugin that writes each test's outcome to the file that $OUTCOMES names."""

import json
import os
from pathlib import Path
from typing import Any

outcomes: dict[str, str] = {}


def pytest_collectreport(report: Any) -> None:
    if report.failed:
        outcomes[report.nodeid] = "failed"


def pytest_runtest_logreport(report: Any) -> None:
    if (report.when == "call" or not report.passed) and outcomes.get(report.nodeid) != "failed":
        outcomes[report.nodeid] = report.outcome


def pytest_unconfigure() -> None:
    Path(os.environ["OUTCOMES"]).write_text(json.dumps(outcomes), "utf-8")
