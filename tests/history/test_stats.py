import json

import pytest

from tests.support.stored_runs import finding, one_round, store
from zoro.history import events as ev
from zoro.history.stats import gather
from zoro.history.store import History

APPLIED = ev.Applied((ev.FileVersions("a.py", None, "id"),))


@pytest.fixture
def history():
    with History() as history:
        yield history


def test_accepted_is_applied_and_neither_undone_nor_found_wrong(history, tmp_path):
    for stop, after in [
        ("passed", [APPLIED]),
        ("passed", [APPLIED, ev.Rated("logic-error"), ev.Rated("minor-edits")]),
        ("rounds", [APPLIED]),
        ("passed", [APPLIED, ev.Undone(("a.py",))]),
        ("passed", [APPLIED, ev.Rated("logic-error")]),
        ("stalled", []),
        ("question", []),
        (None, []),
    ]:
        store(history, tmp_path, one_round(1), stop, after)
    stats = gather(history, tmp_path)
    totals = stats.totals
    assert (
        totals.runs,
        totals.decided,
        totals.passed,
        totals.accepted,
        totals.acceptance_rate,
    ) == (8, 6, 4, 3, 0.5)
    assert stats.outcomes == {"passed": 4, "rounds": 1, "stalled": 1, "question": 1, "running": 1}
    assert stats.ratings == {"excellent": 0, "minor-edits": 1, "logic-error": 1}


def test_means_leave_out_undecided_runs_and_sums_do_not(history, tmp_path):
    store(history, tmp_path, one_round(1))
    store(history, tmp_path, [*one_round(1), *one_round(2)])
    store(history, tmp_path, one_round(1), "interrupted")
    stats = gather(history, tmp_path)
    assert (stats.totals.mean_rounds, stats.totals.mean_tokens, stats.totals.tokens) == (
        1.5,
        750,
        2000,
    )
    assert stats.rounds == {1: 1, 2: 1}


def test_time_leaves_out_the_wait_for_an_answer(history, tmp_path):
    waiting = [
        ev.Step(1, "executor"),
        ev.Question("executor", "Which?"),
        ev.Answer("Which?", "This"),
        ev.Step(1, "rules"),
    ]
    store(history, tmp_path, waiting)
    for seq, moment in enumerate([0, 0, 1, 5, 500, 500, 503], start=1):
        history.query("UPDATE events SET time = ? WHERE seq = ?", moment, seq)
    assert gather(history, tmp_path).totals.mean_seconds == 8


def test_a_finding_counts_once_at_the_stage_that_first_caught_it(history, tmp_path):
    name, other, advice = (
        finding("ruff/F821"),
        finding("ruff/F821", "Other"),
        finding("ruff/E501", blocking=False),
    )
    logic = one_round(3, finding("review/logic"), name, stage="review")
    store(
        history,
        tmp_path,
        [*one_round(1, name, advice), *one_round(2, name, other), *logic],
        "rounds",
    )
    stats = gather(history, tmp_path)
    assert stats.stages == {"rules": 2, "review": 1}
    assert [(rule.rule, rule.runs, rule.findings) for rule in stats.rules] == [
        ("ruff/F821", 1, 2),
        ("review/logic", 1, 1),
    ]
    assert stats.rules[0].trend is None


def test_trends_run_from_old_to_new(history, tmp_path):
    for rule in ("old", "old", "new", "new"):
        store(history, tmp_path, one_round(1, finding(rule), finding("always")))
    store(history, tmp_path, stop="model-error")
    assert [(rule.rule, rule.shares, rule.trend) for rule in gather(history, tmp_path).rules] == [
        ("always", (1, 1, 1, 1), "steady"),
        ("new", (0, 0, 1, 1), "rising"),
        ("old", (1, 1, 0, 0), "falling"),
    ]


def test_a_run_with_no_review_says_nothing_of_the_reviews_trend(history, tmp_path):
    for _ in range(4):
        store(history, tmp_path, one_round(1, finding("review/logic"), stage="review"))
    for _ in range(4):
        store(history, tmp_path, one_round(1), mentor=None)
    (rule,) = gather(history, tmp_path).rules
    assert rule.trend == "steady"


def test_a_repair_with_nothing_to_fix_is_accepted_and_a_review_is_left_out(history, tmp_path):
    store(history, tmp_path, repair=ev.RepairScope())
    store(history, tmp_path, repair=ev.RepairScope(), review_only=True)
    totals = gather(history, tmp_path).totals
    assert totals.runs == 1
    assert totals.accepted == 1


def test_one_run_makes_no_trend(history, tmp_path):
    for findings in ([], [], [], [finding("once")]):
        store(history, tmp_path, one_round(1, *findings))
    assert gather(history, tmp_path).rules[0].trend == "steady"


def test_results_by_pair(history, tmp_path):
    store(history, tmp_path, stop="question", mentor=None)
    store(history, tmp_path, after=[APPLIED])
    store(history, tmp_path, stop="rounds")
    pairs = gather(history, tmp_path).pairs
    assert [(pair.mentor, pair.totals.acceptance_rate) for pair in pairs] == [
        ("openai/judge", 0.5),
        (None, None),
    ]


def test_the_command_covers_this_project_unless_told_otherwise(history, repo, tmp_path):
    store(history, tmp_path / "other", one_round(1))
    assert repo.zoro("stats").stdout.startswith("No runs yet")
    stats = json.loads(repo.zoro("stats", "--all", "--format=json").stdout)
    assert (stats["version"], stats["totals"]["runs"], stats["pairs"][0]["executor"]) == (
        1,
        1,
        "openai/writer",
    )


def test_the_text_shows_names_as_text(history, repo):
    store(
        history, repo.root, [*one_round(1, finding("odd\x1b[2J")), *one_round(2)], after=[APPLIED]
    )
    store(history, repo.root, stop="question", mentor=None)
    lines = [" ".join(line.split()) for line in repo.zoro("stats").stdout.splitlines()]
    assert "Accepted 100% (1 of 1 decided run)" in lines
    assert "odd\\x1b[2J 1 1 █" in lines
    assert "openai/writer + no review 1 0 - - - -" in lines
