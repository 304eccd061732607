import json
import re
import threading
from dataclasses import replace

import pytest

from benchmarks.judgement.statistics import mcnemar, wilson
from benchmarks.review import __main__ as command
from benchmarks.review.cases import Case, faulty_lines, load_pairs
from benchmarks.review.verifying import flaws
from tests.support.chat_server import APPROVAL, Raw

PAIRS = load_pairs()
FIRST = PAIRS[0]
(PATH,) = FIRST.change
MENTOR = ("--mentor", "openai/mentor", "--limit", "1")


@pytest.fixture
def run(capsys):
    def run(*words, status=0):
        assert command.main(words) == status
        last = capsys.readouterr().out.splitlines()[-1]
        return last if "--half" in words else json.loads(last)

    return run


def objection(quote, counterexample=None):
    issue = {
        "path": PATH,
        "quote": quote,
        "issue": "This is not right",
        "counterexample": counterexample,
    }
    return {"major_issues": [issue], "overall_score": 2}


def counts(figures):
    return [figures[key] for key in ("bugs", "caught", "good", "blocked")]


def test_a_mentor_that_approves_everything_catches_none(chat, run):
    chat.says("mentor", APPROVAL)
    figures = run(*MENTOR)
    assert (counts(figures), figures["tokens"]) == ([1, 0, 1, 0], 1000)
    requests = [
        prompt.replace(FIRST.bug.wrong, FIRST.bug.right) for prompt in chat.prompts("mentor")
    ]
    assert requests[0] == requests[1]  # nothing but the bug tells the two apart
    assert FIRST.hidden.split("(")[0] not in requests[0]


def test_a_mentor_that_rejects_everything_catches_all_and_blocks_all(chat, run):
    chat.says("mentor", objection(FIRST.change[PATH].splitlines()[0]))
    figures = run(*MENTOR)
    assert (counts(figures), figures["named"]) == ([1, 1, 1, 1], 0)
    assert figures["reproduced"] == {"caught": 0, "blocked": 0}
    assert len(chat.requests["mentor"]) == 2


def test_evidence_clears_the_good_change_and_names_the_bug(chat, run):
    chat.says("mentor", objection(FIRST.bug.wrong, *FIRST.hidden_tests.values()))
    figures = run(*MENTOR)
    assert (counts(figures), figures["named"]) == ([1, 1, 1, 0], 1)
    assert (figures["raw"], figures["reproduced"]) == (
        {"caught": 1, "blocked": 1},
        {"caught": 1, "blocked": 0},
    )


def test_an_unreadable_reply_counts_against_the_mentor(chat, run):
    chat.says("mentor", "Looks fine to me")
    figures = run(*MENTOR)
    assert (counts(figures), figures["unreadable"]) == ([1, 0, 1, 1], 2)


def test_a_run_resumes_where_the_server_failed_and_only_with_the_same_code(chat, run, monkeypatch):
    chat.says("mentor", APPROVAL, Raw(401))
    assert run(*MENTOR, status=3)["missing"] == 1
    chat.says("mentor", APPROVAL)
    assert counts(run(*MENTOR)) == [1, 0, 1, 0]
    monkeypatch.setattr(command, "product_digest", lambda: "other code")
    assert run(*MENTOR, "--report", status=3)["missing"] == 2
    assert len(chat.requests["mentor"]) == 3


def test_two_mailboxes_answer_the_halves_with_several_requests_open(tmp_path, run):
    over = threading.Event()

    def answer():
        while not over.wait(0.05):
            for folder in (tmp_path / "1", tmp_path / "2"):
                if len(letters := list(folder.glob("*.request.md"))) == 2:
                    for letter in letters:
                        seal = re.search(r"END-\w+", letter.read_text())[0]
                        reply = letter.with_name(letter.name.replace("request", "reply"))
                        reply.write_text(f"{json.dumps(APPROVAL)}\n{seal}")

    threading.Thread(target=answer, daemon=True).start()
    try:
        for half in "12":
            run(
                "--mentor",
                f"mailbox/{tmp_path / half}",
                "--half",
                half,
                "--limit",
                "2",
                "--jobs",
                "2",
            )
    finally:
        over.set()
    assert counts(run("--mentor", "mailbox/any", "--limit", "2", "--report")) == [2, 0, 2, 0]


def test_the_pairs_are_split_and_balanced():
    assert len({pair.name for pair in PAIRS}) == 3 * sum(pair.tuning for pair in PAIRS) == 36
    assert all({case.half for case in pair.cases} == {1, 2} for pair in PAIRS)
    assert all(any(faulty_lines(pair, path) for path in pair.change) for pair in PAIRS)
    in_first_half = sum(Case(pair, buggy=True).half == 1 for pair in PAIRS)
    assert mcnemar(in_first_half, len(PAIRS) - in_first_half) > 0.1
    growth = [len(pair.bug.wrong) - len(pair.bug.right) for pair in PAIRS]
    assert mcnemar(sum(size > 0 for size in growth), sum(size < 0 for size in growth)) > 0.1


@pytest.mark.parametrize("case", PAIRS[1].cases, ids=["buggy", "correct"])
def test_a_case_is_what_its_label_says(case):
    assert list(flaws(case)) == []


def test_verification_notices_a_bug_that_the_hidden_test_misses():
    harmless = replace(FIRST, bug=replace(FIRST.bug, wrong=FIRST.bug.right))
    assert "should fail the hidden test" in "".join(flaws(Case(harmless, buggy=True)))


def test_the_statistics_agree_with_known_values():
    assert wilson(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert wilson(0, 24) == pytest.approx((0, 0.1380), abs=1e-4)
    assert [mcnemar(0, 0), mcnemar(6, 0), mcnemar(1, 9), mcnemar(3, 3)] == [1, 2 / 64, 22 / 1024, 1]
