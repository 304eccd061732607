import json
from dataclasses import replace

import pytest

from tests.support.reports import FULL, UNDEFINED, UNUSED
from zoro.core.finding import Finding, Proof, Unchecked
from zoro.core.report import Report
from zoro.output import markdown, render

PLACELESS = Finding("tests/failed", "", blocking=True)


def sarif_run(*findings, unchecked=(), **fields):
    report = replace(FULL, findings=findings, unchecked=unchecked, run=None, **fields)
    log = json.loads(render(report, "sarif"))
    assert (log["version"], log["$schema"].rpartition("/")[2]) == (
        "2.1.0",
        "sarif-schema-2.1.0.json",
    )
    return log["runs"][0]


@pytest.mark.parametrize("finding", [*FULL.findings, PLACELESS])
def test_sarif_has_what_code_scanning_requires(finding):
    run = sarif_run(finding)
    (rule,), (result,) = run["tool"]["driver"]["rules"], run["results"]
    location = result["locations"][0]["physicalLocation"]
    region = location["region"]
    assert rule["id"] == result["ruleId"] == finding.rule
    assert all(
        0 < len(rule[key]["text"]) <= 1024
        for key in ("shortDescription", "fullDescription", "help")
    )
    assert all(
        [
            run["tool"]["driver"]["name"],
            result["message"]["text"],
            location["artifactLocation"]["uri"],
        ]
    )
    assert (
        (1, 1)
        <= (region["startLine"], region["startColumn"])
        <= (region["endLine"], region["endColumn"])
    )


def test_sarif_carries_fingerprint_fix_and_an_encoded_path():
    run = sarif_run(replace(UNUSED, path="my dir/几.py"))
    (result,) = run["results"]
    (change,) = result["fixes"][0]["artifactChanges"]
    assert result["partialFingerprints"] == {"zoro/v1": "b2"}
    assert change["artifactLocation"]["uri"] == "my%20dir/%E5%87%A0.py"
    assert change["replacements"][0]["deletedRegion"]["endLine"] == 2


@pytest.mark.parametrize(("files", "accepted"), [(2, True), (0, False)])
def test_sarif_shows_a_gap_and_is_unsuccessful_only_if_nothing_was_judged(files, accepted):
    gap = Unchecked("a.py", "mypy", "missing", "mypy is not installed.")
    run = sarif_run(unchecked=(gap,), files_checked=files)
    (result,) = run["results"]
    assert run["invocations"][0]["executionSuccessful"] is accepted
    assert (result["ruleId"], result["level"]) == ("zoro/unchecked", "error")
    assert "mypy is not installed" in result["message"]["text"]


def test_an_annotation_escapes_its_properties_and_message():
    finding = replace(UNDEFINED, path="a,b:c%.py", message="50%\nof it", hint=None)
    assert render(Report(findings=(finding,)), "github").split("\n")[0] == (
        "::error title=Zoro%3A ruff/F821,file=a%2Cb%3Ac%25.py,line=2,endLine=2,col=12,endColumn=14"
        "::a,b:c%25.py:2:12: ruff/F821 50%25%0Aof it"
    )


def test_annotations_put_blocking_first_and_give_columns_on_one_line_only():
    first, second, _ = render(
        Report(findings=(UNUSED, replace(UNDEFINED, end_line=4))), "github"
    ).splitlines()
    assert (first.split()[0], second.split()[0]) == ("::error", "::warning")
    assert "col=" not in first


def test_gitlab_entries_are_whole_and_distinct():
    entries = json.loads(render(replace(FULL, findings=(*FULL.findings, PLACELESS)), "gitlab"))
    assert [entry["severity"] for entry in entries] == [
        "blocker",
        "critical",
        "minor",
        "critical",
        "critical",
        "info",
    ]
    assert len({entry["fingerprint"] for entry in entries}) == len(entries)
    assert entries[1]["location"] == {"path": "app/geo.py", "lines": {"begin": 2}}
    assert all(
        entry["location"]["path"] and entry["location"]["lines"]["begin"] for entry in entries
    )


def test_markdown_keeps_to_a_limit_by_whole_blocks():
    huge = replace(UNDEFINED, proof=Proof("几" * 9000, "printed"))
    text = markdown.render(replace(FULL, findings=(huge, *[UNUSED] * 500)), limit=5000)
    assert 4000 < len(text.encode()) <= 5000
    assert text.count("```") % 2 == 0
    assert all(part in text for part in ("Zoro: fail", "Unchecked", "printed", "left out"))


@pytest.mark.parametrize(
    ("message", "text"),
    [("f'{0}' in a[1]", "f'{{0}}' in a[1]"), (r"calls[4](0) \n", r"calls\[4\](0) \\n")],
)
def test_a_sarif_message_holds_no_placeholder_and_no_link(message, text):
    assert sarif_run(Finding("own", message))["results"][0]["message"] == {"text": text}
