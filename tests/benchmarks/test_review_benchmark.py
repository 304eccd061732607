import json
import re
import threading
from dataclasses import replace

import pytest
import yaml

from benchmarks.commits.cases import load_cases
from benchmarks.judgement.statistics import mcnemar, wilson
from benchmarks.review import __main__ as command
from benchmarks.review.summary import Outcome, summary
from benchmarks.review.verdicts import update_verdicts
from tests.support.chat_server import APPROVAL, Raw
from tests.support.commits import FIX_MESSAGE, PAIR, prepare
from zoro.core.errors import UsageError
from zoro.core.finding import Edit, Finding, Fix, Proof
from zoro.core.report import Report, Review

(PATH,) = PAIR.change
OBJECTION = {
    "major_issues": [{"path": PATH, "quote": PAIR.bug.wrong, "issue": "This is not right"}],
    "overall_score": 2,
}
CAUGHT = "Bugs caught, by a blocking finding that names the bug"
UNPROVED = "Other commits blocked with no proof that they made something worse"
RULES_ONLY = "--flags=--no-tests"
BUG = load_cases(kinds=("bug",))[0]
OTHER = replace(BUG, kind="other", bug=None)
CLAIM = Finding("review/logic", "Wrong", evidence="claimed", blocking=True)


@pytest.fixture
def prepared(tmp_path):
    return prepare(tmp_path / "prepared")


@pytest.fixture
def run(prepared, tmp_path, capsys):
    def run(*words, status=0):
        places = [prepared.folder, "--list", prepared.file, "--results", tmp_path / "results"]
        assert command.main([*map(str, places), *words]) == status
        said = capsys.readouterr()
        return said.out + said.err

    return run


@pytest.fixture
def mailbox(tmp_path):
    """A mentor that answers only once two requests are open, and objects to the buggy line."""
    folder, over = tmp_path / "mail", threading.Event()

    def answer():
        while not over.wait(0.05):
            letters = list(folder.glob("*/*.request.md"))
            for letter in letters if len(letters) >= 2 else ():
                text = letter.read_text()
                opinion = APPROVAL if PAIR.bug.right.strip() in text else OBJECTION
                seal = re.search(r"END-\w+", text)[0]
                reply = letter.with_name(letter.name.replace("request", "reply"))
                if not reply.exists():
                    reply.write_text(f"{json.dumps(opinion)}\n{seal}")

    threading.Thread(target=answer, daemon=True).start()
    yield folder
    over.set()


def figure(text, measure):
    return re.search(rf"\| {re.escape(measure)} \| (\d+ of \d+|[\d,.]+)", text)[1]


def figures(*reports, case=OTHER):
    return "\n".join(summary([Outcome(case, report, None) for report in reports]))


def proved(before, **fields):
    return replace(CLAIM, evidence="reproduced", proof=Proof("", "", before=before), **fields)


def test_a_blind_mailbox_run_gives_figures_once_its_findings_are_labelled(
    run, mailbox, prepared, tmp_path
):
    said = run("--mentor", f"mailbox/{mailbox}", "--jobs", "2", RULES_ONLY)
    assert "2 of 2 commits are reviewed" in said
    assert "bug" not in said

    requests = "".join(letter.read_text() for letter in mailbox.glob("*/*.request.md"))
    bug = prepared.case("bug").bug
    assert PAIR.need.splitlines()[0] in requests
    assert not [secret for secret in (bug.fix, bug.what, FIX_MESSAGE) if secret in requests]
    assert all(re.fullmatch("[0-9a-f]{8}", folder.name) for folder in mailbox.iterdir())

    assert figure(run("--report", status=3), CAUGHT) == "0 of 1"
    verdicts = tmp_path / "results/verdicts.yaml"
    verdicts.write_text(verdicts.read_text().replace("names_bug: null", "names_bug: true"))
    report = run("--report")
    assert figure(report, CAUGHT) == "1 of 1"
    assert figure(report, "Other commits blocked") == "0 of 1"


def test_a_run_resumes_where_the_server_failed_and_only_with_the_same_setting(chat, run):
    words = ("--mentor", "openai/mentor", RULES_ONLY)
    chat.says("mentor", APPROVAL, Raw(401))
    assert "1 of 2 commits are reviewed" in run(*words, status=3)
    chat.says("mentor", APPROVAL)
    assert "2 of 2 commits are reviewed" in run(*words)
    assert len(chat.requests["mentor"]) == 3
    assert "Give --results a new folder" in run("--mentor", "openai/other", status=2)


def test_a_review_that_gives_no_report_points_to_its_log(run, prepared, tmp_path):
    said = run("--mentor", "openai/x", "--flags=--nonsense", "--smallest", "--limit", "1", status=3)
    log = tmp_path / f"results/reports/{prepared.case('other').name}.txt"
    assert str(log) in said
    assert "--nonsense" in log.read_text()
    assert "no report yet, and are left out: 2" in run("--report", status=3)


@pytest.mark.parametrize(
    ("words", "error"),
    [
        (("--mentor", "openai/x", "--zoro", "/no/zoro"), "/no/zoro, which is not a program"),
        (("--report", "--case", "app-none"), "Not among the chosen cases: app-none"),
    ],
)
def test_bad_input_is_named(run, words, error):
    assert error in run(*words, status=2)


@pytest.mark.parametrize(
    ("finding", "unproved"),
    [
        (CLAIM, 1),
        (proved(None), 1),
        (proved("fails-alike"), 1),
        (proved("passes"), 0),
        (proved("absent"), 0),
        (Finding("tests/failed", "Fails", blocking=True), 0),
        (Finding("ruff/F821", "Undefined", blocking=True), 1),
        (replace(CLAIM, blocking=False), 0),
    ],
)
def test_only_a_run_on_both_sides_proves_harm(finding, unproved):
    assert figure(figures(Report(findings=(finding,))), UNPROVED) == f"{unproved} of 1"


def test_the_measures_count_findings_fixes_and_tokens():
    fixed = proved("passes", fix=Fix((Edit(1, 1, 1, 2, "x"),)))
    text = figures(
        Report(
            findings=(CLAIM, fixed, proved("absent")), review=Review("rejected", 2, tokens=3000)
        ),
        Report(review=Review("approved", 9, tokens=1000)),
        Report(findings=(Finding("ruff/F821", "Undefined", blocking=True),)),
    )
    assert figure(text, "The mentor's blocking findings that are `reproduced`") == "2 of 3"
    assert figure(text, "Proved findings that come with a tried fix") == "1 of 2"
    assert figure(text, "Findings shown for a commit with no known bug, median") == "1"
    assert figure(text, "Tokens of a review, median") == "2,000"
    assert "stopped before the mentor, by ruff/F821" in text


def test_a_warning_names_a_bug_without_catching_it_and_its_verdict_outlives_new_findings(tmp_path):
    file, warning = tmp_path / "verdicts.yaml", replace(CLAIM, blocking=False, message="The bug")
    update_verdicts(file, [(BUG, Report(findings=(warning,)))])
    file.write_text(file.read_text().replace("null", "true"))
    report = Report(findings=(CLAIM, warning))
    outcome = Outcome(BUG, report, update_verdicts(file, [(BUG, report)])[BUG.name])
    assert outcome.naming(True) == [warning]
    assert outcome.naming(None) == [CLAIM]
    assert not outcome.is_caught


def test_a_broken_file_of_verdicts_is_named_and_left_alone(tmp_path):
    file = tmp_path / "verdicts.yaml"
    file.write_text(yaml.safe_dump({BUG.name: "yes"}))
    with pytest.raises(UsageError, match=r"verdicts\.yaml cannot be read"):
        update_verdicts(file, [(BUG, Report())])


def test_the_statistics_agree_with_known_values():
    assert wilson(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert wilson(0, 24) == pytest.approx((0, 0.1380), abs=1e-4)
    assert [mcnemar(0, 0), mcnemar(6, 0), mcnemar(1, 9), mcnemar(3, 3)] == [1, 2 / 64, 22 / 1024, 1]
