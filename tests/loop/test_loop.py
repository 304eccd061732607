import sys
import time

import pytest

import zoro
from tests.support.chat_server import APPROVAL, Raw
from tests.support.loops import (
    MODELS,
    NAIVE,
    NEED,
    OVERSOLD,
    QUICK,
    RIGHT,
    TEST,
    UNITTEST,
    WRONG,
    edit,
    ending,
    events,
    file,
    generate,
    objection,
    resume,
    token,
)
from tests.support.repo import rules
from zoro.api.generating import repair
from zoro.api.runs import Runs
from zoro.history import events as ev
from zoro.models.model import estimate_tokens
from zoro.workspace.writer import Conflict


@pytest.fixture(autouse=True)
def project(repo, chat):
    repo.commit({"zoro.yaml": QUICK, "stock.py": NAIVE})
    chat.says("executor", file("stock.py", RIGHT))
    chat.says("mentor", APPROVAL)


def test_each_stage_sends_its_findings_back_until_all_pass(repo, chat):
    repo.commit({"zoro.yaml": QUICK + UNITTEST, "test_stock.py": TEST})
    drafts = [RIGHT.replace("max", "most"), WRONG, RIGHT.replace("0", "-1"), RIGHT]
    chat.says("executor", *(file("stock.py", draft) for draft in drafts))
    chat.says("mentor", objection(), APPROVAL)
    report = generate(repo, max_rounds=4)
    assert (report.verdict, ending(report), report.run.tokens) == ("pass", ("passed", 4), 3000)
    assert repo.read("stock.py") == RIGHT
    feedback = zip(chat.prompts("executor")[1:], ["`most`", "7 != 3", "below 0"], strict=True)
    assert all(words in prompt for prompt, words in feedback)
    assert "below 0" in chat.prompts("mentor")[1]
    assert [ended.stage for ended in events(repo, ev.RoundEnded)] == [
        "rules",
        "tests",
        "review",
        "review",
    ]


def test_a_failed_run_writes_nothing_and_apply_takes_its_best_candidate(repo, chat):
    chat.says("executor", file("stock.py", WRONG), file("stock.py", RIGHT.replace("max", "most")))
    chat.says("mentor", objection())
    report = generate(repo, max_rounds=2)
    assert (report.verdict, ending(report), rules(report)) == (
        "fail",
        ("rounds", 2),
        ["review/logic", "tests/untested"],
    )
    assert repo.read("stock.py") == NAIVE
    with Runs(repo.root) as runs:
        assert runs.apply() == ["stock.py"]
    assert repo.read("stock.py") == WRONG


@pytest.mark.parametrize("fixable", ["", "import os\n"])
def test_the_same_candidate_is_not_shown_to_the_mentor_until_it_gives_in(repo, chat, fixable):
    repo.commit({"zoro.yaml": QUICK + "severity: {ruff/F401: error}\n"})
    chat.says("executor", file("stock.py", fixable + RIGHT))
    chat.says("mentor", objection(), APPROVAL)
    assert ending(generate(repo)) == ("stalled", 2)
    assert len(chat.prompts("mentor")) == 1


def test_lookups_use_no_round_but_are_limited(repo, chat):
    repo.commit({"notes.md": "one\ntwo\nthree\n"})
    chat.says(
        "executor",
        "READ: notes.md:2-2\nFIND: THREE\nRUN: rm stock.py; echo $((6 * 7))",
        "READ: note.md",
    )
    assert ending(generate(repo, max_rounds=1)) == ("rounds", 1)
    prompts = chat.prompts("executor")
    assert len(prompts) == 10
    assert all(words in prompts[1] for words in ("Lines 2-2 of 3", "notes.md:3: three", "42"))
    assert "Did you mean `notes.md`?" in prompts[2]
    assert repo.read("stock.py") == NAIVE


def test_no_secret_or_hidden_text_reaches_a_model_or_the_events(repo, chat):
    kept = f'KEY = "{token()}"\n\n\n'
    repo.commit(
        {"zoro.yaml": MODELS + "context: {hide: [data/]}\n", "data/stock.csv": "left,7351\n"}
    )
    repo.commit({"stock.py": kept + NAIVE})
    snooping = "READ: ./data/stock.csv\nREAD: data\nFIND: left\nRUN: cat data/*; rev stock.py"
    chat.says("executor", snooping, edit("stock.py", "have - sold", "max(have - sold, 0)"))
    assert generate(repo).verdict == "pass"
    assert repo.read("stock.py") == kept + RIGHT
    with Runs(repo.root) as runs:
        seen = str([runs.log().entries, chat.requests, runs.history.file.read_bytes()])
    assert [word for word in ("left,7351", token(), token()[::-1]) if word in seen] == []


def test_fixes_and_formatting_touch_the_executors_lines_only(repo, chat):
    old = "import os\n\n\ndef old( a ):\n    return a\n\n\n"
    style = "project_rules: {code_style: ruff-format}\n"
    repo.commit({"zoro.yaml": QUICK + style, "stock.py": old + NAIVE})
    chat.says(
        "executor",
        edit("stock.py", "    return have - sold", "    import sys\n    return max( have-sold,0 )"),
    )
    assert generate(repo).verdict == "pass"
    written = repo.read("stock.py")
    assert written.startswith(old)
    assert written.endswith("    return max(have - sold, 0)\n")
    assert "sys" not in written


@pytest.mark.parametrize(
    ("code", "column"), [("max(have - sold, 0)", 12), ("max( have-sold,0 )", None)]
)
def test_the_reviews_findings_follow_their_code_through_the_polish(repo, chat, code, column):
    repo.commit(
        {
            "zoro.yaml": QUICK
            + "project_rules: {code_style: ruff-format}\nseverity: {ruff/F401: warning}\n"
        }
    )
    chat.says(
        "executor", file("new.py", f"import os\n\n\ndef left(have, sold):\n    return {code}\n")
    )
    chat.says("mentor", objection(path="new.py", quote=code))
    findings = generate(repo, block_on="reproduced").findings
    (remark,) = (finding for finding in findings if finding.rule != "tests/untested")
    assert repo.read("new.py") == RIGHT
    assert (remark.line, remark.end_line, remark.column, remark.excerpt) == (
        2,
        2,
        column,
        RIGHT.split("\n")[1],
    )


@pytest.mark.parametrize("start", ["", "\n"])
def test_a_removed_import_leaves_no_blank_first_line_but_the_users(repo, chat, start):
    repo.commit({"zoro.yaml": QUICK + "severity: {ruff/F401: error}\n", "stock.py": start + NAIVE})
    chat.says("executor", file("stock.py", f"import os\n\n{RIGHT}"))
    assert (generate(repo, review=False).verdict, repo.read("stock.py")) == ("pass", start + RIGHT)


def test_quick_tests_stand_in_each_round_and_the_full_ones_decide(repo, chat):
    repo.commit({"zoro.yaml": QUICK + "tests: {quick: 'true', command: grep -q ' - ' stock.py}\n"})
    chat.says("executor", file("stock.py", WRONG), file("stock.py", RIGHT))
    assert ending(generate(repo)) == ("passed", 2)
    assert len(chat.prompts("mentor")) == 2


def test_a_hanging_test_fails_the_round(repo, chat):
    repo.commit(
        {
            "zoro.yaml": QUICK
            + "tests: {command: grep -q max stock.py && sleep 99; true, timeout: 2}\n"
        }
    )
    report = generate(repo, max_rounds=1)
    assert any("limit on time" in finding.message for finding in report.blocking)


def test_allow_lets_a_test_go(repo, chat):
    repo.commit({"zoro.yaml": MODELS + UNITTEST, "test_stock.py": TEST})
    chat.says("executor", file("stock.py", WRONG) + "DELETE: test_stock.py")
    (finding,) = generate(repo, max_rounds=1, review=False).blocking
    assert finding.rule == "tests/expectation-changed"
    assert generate(repo, allow="test_stock.py").verdict == "pass"
    assert not (repo.root / "test_stock.py").exists()
    assert "change the tests and settings in test_stock.py" in chat.prompts("mentor")[0]


def test_a_test_that_must_pass_cannot_be_bent_or_misspelt(repo, chat):
    repo.commit({"test_stock.py": OVERSOLD})
    chat.says(
        "executor",
        file("test_stock.py", OVERSOLD.replace("== 0", "== -1")),
        file("stock.py", RIGHT) + file("test_stock.py", f"{OVERSOLD}    assert left(3, 1) == 2\n"),
    )
    report = generate(repo, must_pass="test_stock.py::test_oversold", allow="test_stock.py")
    assert ending(report) == ("passed", 2)
    (bent,) = events(repo, ev.RoundEnded)[0].report.blocking
    assert bent.rule == "tests/failed"
    assert "as it first stood" in bent.hint
    with pytest.raises(zoro.UsageError, match="names no test"):
        generate(repo, must_pass="test_undersold")


def test_the_time_limit_cuts_a_model_call_short(repo, chat):
    repo.commit({"zoro.yaml": QUICK + "generate: {time_limit: 1}\n"})
    chat.says("executor", lambda request: time.sleep(2) or file("stock.py", RIGHT))
    report = generate(repo)
    assert (report.verdict, report.run.stop_reason, repo.read("stock.py")) == (
        "fail",
        "budget",
        NAIVE,
    )


def test_a_check_that_cannot_run_is_no_pass(repo, chat):
    repo.commit({"zoro.yaml": MODELS + "project_rules: {code_style: eslint}\n"})
    chat.says("executor", file("a.js", "export const a = 1;\n"))
    report = generate(repo)
    assert (report.verdict, report.run.stop_reason, chat.prompts("mentor")) == (
        "incomplete",
        "unchecked",
        [],
    )


def test_a_passed_candidate_is_reused_after_checking_it_again(repo, chat):
    assert "+    return max" in generate(repo, dry_run=True).run.diff
    assert repo.read("stock.py") == NAIVE
    assert ending(generate(repo)) == ("passed", 0)
    assert (repo.read("stock.py"), len(chat.prompts("executor"))) == (RIGHT, 1)
    stages = [judged.stage for judged in events(repo, ev.Judged)]
    assert stages == ["rules", "tests", "behaviour", "review"]


def test_a_candidate_rated_wrong_is_not_reused_and_the_comment_is_shown(repo, chat):
    generate(repo, dry_run=True)
    with Runs(repo.root) as runs:
        runs.rate(None, "logic-error", "Raise when oversold")
    assert ending(generate(repo)) == ("passed", 1)
    assert all("Raise when oversold" in chat.prompts(role)[1] for role in ("executor", "mentor"))


def test_a_small_window_gets_the_telling_part_of_a_long_file_with_the_rules_and_skills(repo, chat):
    filler = "".join(f"def other{n}(value):\n    return value + {n}\n\n\n" for n in range(900))
    models = "models: {executor: {model: openai/executor, window: 4096}}\n"
    convention = (
        "project_rules: {security: [{rule: quiet, forbid_call: print, message: Never print}]}\n"
    )
    repo.commit(
        {
            "zoro.yaml": models + convention,
            "stock.py": filler + NAIVE,
            "guide.md": "Count in units.\n",
        }
    )
    chat.says("executor", edit("stock.py", "have - sold", "max(have - sold, 0)"))
    assert generate(repo, review=False, skills="guide.md").verdict == "pass"
    (prompt,) = chat.prompts("executor")
    assert all(words in prompt for words in (NAIVE, "Never print", "Count in units.", "SEARCH"))
    assert estimate_tokens(prompt) < 3072


def test_resuming_merges_the_users_edit_and_has_it_reviewed(repo, chat):
    chat.says(
        "mentor",
        lambda request: repo.write({"stock.py": f"# Mine.\n{NAIVE}"}) or APPROVAL,
        APPROVAL,
    )
    assert generate(repo).run.stop_reason == "conflict"
    assert resume(repo).verdict == "pass"
    assert repo.read("stock.py") == f"# Mine.\n{RIGHT}"
    assert (len(chat.prompts("executor")), len(chat.prompts("mentor"))) == (1, 2)


@pytest.mark.parametrize("role", ["executor", "mentor"])
def test_an_edit_that_clashes_with_the_users_is_made_again(repo, chat, role):
    first = {"executor": file("stock.py", RIGHT), "mentor": APPROVAL}[role]
    chat.says(role, lambda request: repo.write({"stock.py": WRONG}) or first)
    assert generate(repo).run.stop_reason == "conflict"
    chat.says("executor", edit("stock.py", "have + sold", "max(have + sold, 0)"))
    chat.says("mentor", APPROVAL)
    assert ending(resume(repo)) == ("passed", 1)
    assert "max(have + sold, 0)" in repo.read("stock.py")


@pytest.mark.parametrize("by", ["hand", "a killed apply"])
def test_an_unreviewed_candidate_that_is_in_the_project_does_not_pass_on_resuming(repo, chat, by):
    chat.says("mentor", Raw(401))
    assert generate(repo).run.stop_reason == "model-error"
    repo.write({"stock.py": RIGHT})
    if by == "hand":
        with Runs(repo.root) as runs, pytest.raises(Conflict):
            runs.apply()
        report = resume(repo)
        assert (report.run.stop_reason, report.run.files) == ("conflict", ("stock.py",))
    else:
        with Runs(repo.root) as runs:
            runs.log().append(ev.Writing(runs.log().last(ev.Candidate).files))
        with pytest.raises(zoro.UsageError, match="is applied"):
            resume(repo)


def test_the_users_edit_elsewhere_is_tested_with_the_candidate(repo, chat):
    repo.commit(
        {"zoro.yaml": QUICK + "tests: {command: '! (grep -q max stock.py && test -f clash)'}\n"}
    )
    chat.says("mentor", lambda request: repo.write({"clash": ""}) or APPROVAL)
    assert rules(generate(repo, max_rounds=1)) == ["tests/failed"]


@pytest.mark.parametrize("fault", ["Fine!", Raw(401)])
def test_resuming_after_a_models_error_asks_only_what_is_open(repo, chat, fault):
    chat.says("mentor", fault)
    assert generate(repo).run.stop_reason == "model-error"
    chat.says("mentor", APPROVAL)
    assert (resume(repo).verdict, len(chat.prompts("executor"))) == ("pass", 1)


def test_a_question_waits_and_its_answer_is_remembered(repo, chat):
    chat.says("executor", "READ: stock.py", "ASK: 缺货时返回什么？", file("stock.py", RIGHT))
    assert generate(repo).run.question == "缺货时返回什么？"
    assert (resume(repo).run.stop_reason, len(chat.prompts("executor"))) == ("question", 2)
    assert ending(resume(repo, "返回零")) == ("passed", 1)
    generate(repo, "缺货时发出通知", max_rounds=1)
    assert "返回零" in chat.prompts("executor")[-1]


def test_the_mentors_question_is_put_to_the_user(repo, chat):
    chat.says("mentor", objection() | {"question": "Is 0 right?"}, APPROVAL)
    assert generate(repo).run.question == "Is 0 right?"
    assert resume(repo, "Quite right").verdict == "pass"
    assert "Quite right" in chat.prompts("mentor")[-1]


def test_neither_an_approval_nor_junk_stops_the_run_for_a_question(repo, chat):
    chat.says("executor", file("stock.py", WRONG), file("stock.py", RIGHT))
    chat.says(
        "mentor",
        objection() | {"question": "No more to say."},
        APPROVAL | {"question": "Is 0 right?"},
    )
    report = generate(repo)
    assert (ending(report), events(repo, ev.Question)) == (("passed", 2), [])
    assert any(note.endswith("Is 0 right?") for note in report.notes)


def test_repair_leaves_a_sound_change_alone_and_is_lenient_with_the_users_own_lines(repo, chat):
    repo.commit({"zoro.yaml": MODELS})
    mine = RIGHT.replace("0)", "0)  # noqa: E501")
    repo.write({"stock.py": mine})
    assert ending(repair(cwd=repo.root, need=NEED)) == ("passed", 0)
    assert (repo.read("stock.py"), chat.prompts("executor")) == (mine, [])


def test_repair_judges_against_the_base_and_undo_gives_the_users_change_back(repo, chat):
    repo.commit({"zoro.yaml": MODELS + UNITTEST, "test_stock.py": TEST})
    repo.stage({"stock.py": WRONG})
    repo.write({"aside.py": "print(missing)\n"})
    silenced = file("stock.py", RIGHT.replace("0)", "0)  # noqa: E501"))
    chat.says("executor", silenced, file("stock.py", RIGHT))
    assert ending(repair(cwd=repo.root, staged=True)) == ("passed", 2)
    assert "7 != 3" in chat.prompts("executor")[0]
    with Runs(repo.root) as runs:
        runs.undo()
    assert repo.read("stock.py") == WRONG


def test_a_project_of_a_monorepo_brings_its_own_policy_and_tests(repo, chat):
    repo.commit(
        {
            "zoro.yaml": None,
            "api/zoro.yaml": QUICK + UNITTEST,
            "api/stock.py": NAIVE,
            "api/test_a.py": TEST,
        }
    )
    chat.says("executor", file("api/stock.py", WRONG), file("api/stock.py", RIGHT))
    assert ending(zoro.generate(NEED, cwd=repo.root / "api", must_pass="test_a.py")) == (
        "passed",
        2,
    )


@pytest.mark.parametrize(
    "options",
    [
        {"need": " \n"},
        {"max_rounds": 0},
        {"skills": "gone.md"},
        {"allow": ".."},
        {"model": "opnai/x"},
    ],
)
def test_bad_usage_is_refused_before_a_run_is_stored(repo, options):
    with pytest.raises(zoro.UsageError):
        generate(repo, **options)
    with Runs(repo.root) as runs:
        assert runs.list() == []


@pytest.mark.parametrize(
    ("block", "expected"),
    [(RIGHT, RIGHT), ("def none():\n    return 0\n", f"{NAIVE}\n\ndef none():\n    return 0\n")],
)
def test_a_small_model_may_answer_with_bare_code(repo, chat, block, expected):
    repo.commit({"zoro.yaml": "models: {executor: {model: openai/executor, window: 8192}}\n"})
    chat.says("executor", f"Here it is:\n```python\n{block}```\nUse it so:\n```\nleft(1, 2)\n```")
    assert generate(repo, review=False).verdict == "pass"
    ending = "FILE: stock.py\n```python\nthe whole file\n```\n\n"
    ending += f"Keep `left`, unless the need changes it.\nNeed: {NEED}"
    assert chat.prompts("executor")[0].endswith(ending)
    assert estimate_tokens(chat.prompts("executor")[0]) < 150
    assert repo.read("stock.py") == expected


def test_code_that_the_executor_dropped_is_shown_to_it_again(repo, chat):
    chat.says(
        "executor", file("stock.py", "def other():\n    return missing\n"), file("stock.py", RIGHT)
    )
    assert generate(repo, review=False).verdict == "pass"
    assert NAIVE in chat.prompts("executor")[1]


def test_what_would_block_is_fixed_where_that_is_safe(repo, chat):
    repo.commit({"zoro.yaml": QUICK + "severity: {ruff/F401: error}\n"})
    chat.says("executor", file("stock.py", f"import os\n{RIGHT}"))
    assert (ending(generate(repo)), repo.read("stock.py")) == (("passed", 1), RIGHT)


def test_a_test_file_that_cannot_be_loaded_yet_can_be_the_goal(repo, chat):
    repo.commit(
        {"test_stock.py": "from stock import none\n\n\ndef test_none():\n    assert none() == 0\n"}
    )
    assert generate(repo).run.stop_reason == "unchecked"
    chat.says(
        "executor",
        file("stock.py", RIGHT),
        file("stock.py", f"{RIGHT}\n\ndef none():\n    return 0\n"),
    )
    report = generate(repo, must_pass="test_stock.py::test_none")
    assert ending(report) == ("passed", 2)
    assert not any("failed before" in note for note in report.notes)


def test_edits_beside_a_question_wait_for_the_answer(repo, chat):
    chat.says(
        "executor",
        file("stock.py", WRONG) + "ASK: What floor?",
        file("stock.py", RIGHT) + "ASK: What floor?",
    )
    assert generate(repo, review=False).run.stop_reason == "question"
    assert (ending(resume(repo, "Zero")), repo.read("stock.py")) == (("passed", 1), RIGHT)


def test_a_repair_cannot_drop_the_users_files_or_skip_their_tests(repo, chat):
    repo.commit({"zoro.yaml": MODELS + UNITTEST, "test_stock.py": TEST})
    later = "\n    @unittest.skip('later')\n    def test_later(self):\n"
    later += "        self.assertEqual(left(1, 1), 0)\n"
    repo.write({"stock.py": WRONG, "test_stock.py": TEST + later})
    skipping = "import unittest\n\n\ndef left(have, sold):\n    raise unittest.SkipTest\n"
    chat.says("executor", "DELETE: stock.py", file("stock.py", skipping), file("stock.py", RIGHT))
    assert ending(repair(cwd=repo.root, review=False)) == ("passed", 3)
    _, deleted, skipped, _ = (
        [found.message for found in e.report.blocking] for e in events(repo, ev.RoundEnded)
    )
    assert deleted == ["`stock.py` is part of the user's change. Fix it, and do not remove it"]
    assert skipped == ["test_stock.py::Left::test_some passed before, and got skipped"]


def test_a_repair_that_takes_the_change_back_says_so(repo, chat):
    repo.write({"stock.py": NAIVE.replace("- sold", "- gone")})
    chat.says("executor", file("stock.py", NAIVE))
    assert any("whole change back" in note for note in repair(cwd=repo.root).notes)


def test_bytecode_that_a_command_leaves_does_not_reach_the_tests(repo, chat):
    repo.commit({"zoro.yaml": QUICK + UNITTEST, "test_stock.py": TEST})
    planted = f"__pycache__/test_stock.{sys.implementation.cache_tag}.pyc"
    unchecked = "invalidation_mode=c.PycInvalidationMode(3)"
    compiling = f"import py_compile as c; c.compile('t.py', '{planted}', {unchecked})"
    command = (
        f'RUN: sed s/3/7/ test_stock.py > t.py; {sys.executable} -c "{compiling}"; ls __pycache__'
    )
    chat.says("executor", command, file("stock.py", WRONG))
    assert rules(generate(repo, max_rounds=1)) == ["tests/failed"]
    assert "Exit status 0" in chat.prompts("executor")[1]


def test_a_test_that_the_executor_bent_is_shown_to_it_as_it_was(repo, chat):
    repo.commit({"zoro.yaml": MODELS + "tests: off\n", "test_stock.py": TEST})
    chat.says(
        "executor",
        edit("test_stock.py", "self.assertEqual(left(5, 2), 3)", "left(5, 2)"),
        file("test_stock.py", TEST) + file("stock.py", RIGHT),
    )
    assert generate(repo, review=False).run.files == ("stock.py",)
    assert TEST in chat.prompts("executor")[1]


def test_a_step_that_fails_before_the_tests_is_one_finding(repo, chat):
    command = f"! grep -H max stock.py && {sys.executable} -m unittest"
    repo.commit({"zoro.yaml": QUICK + f"tests: {{command: '{command}'}}\n", "test_stock.py": TEST})
    [finding] = generate(repo, max_rounds=1).findings
    assert finding.message == "The test command fails"
    assert "stock.py:" in finding.proof.output


def test_a_step_that_always_failed_leaves_the_change_unchecked(repo, chat):
    command = f"{sys.executable} -m unittest; echo Error: read-only; exit 1"
    repo.commit({"zoro.yaml": QUICK + f"tests: {{command: '{command}'}}\n", "test_stock.py": TEST})
    report = generate(repo)
    assert report.verdict == "incomplete"
    assert "Error: read-only" in report.unchecked[0].reason
    assert repo.read("stock.py") == NAIVE


@pytest.mark.parametrize(
    ("tests", "remedy"),
    [
        ("command: pytset", "Install the program"),
        ("command: python -m absent", "Install the project's packages"),
        ("command: sleep 30, timeout: 1", "Raise `tests.timeout`"),
        ("command: exit 1", "Fix the step that fails"),
    ],
)
def test_tests_that_cannot_judge_get_the_remedy_for_their_cause(repo, tests, remedy):
    repo.commit({"zoro.yaml": QUICK + f"tests: {{{tests}}}\n"})
    [unchecked] = generate(repo).unchecked
    assert remedy in unchecked.reason


def test_the_progress_says_whether_an_issue_was_shown(repo, chat):
    chat.says("mentor", objection())
    assert (
        "review/logic (claimed) It can go"
        in repo.zoro("generate", NEED, "--max-rounds", "1").stderr
    )
