"""An executor changes what a test expects only with the user's or the mentor's permission."""

import pytest

import zoro
from tests.support.chat_server import APPROVAL
from tests.support.loops import MODELS, QUICK, ending, events, file, objection
from tests.support.shop import ELEVEN, NEED, PRICE_TEST, RAISED, SHOP, TEN, TEST_TEN
from zoro.api.generating import start
from zoro.api.runs import Runs
from zoro.cli.narration import next_steps
from zoro.history import events as ev
from zoro.loop.session import Front

# The test reads two files, and so needs no runner that takes long to start.
COMPARING = f"{QUICK}tests: {{command: diff price tests/price}}\n"
BOTH = file("price", "11\n") + file("tests/price", "11\n")


def allowing(test, clause=NEED):
    return {**APPROVAL, "test_changes": [{"test": test, "asked_for": True, "clause": clause}]}


def generate(repo, **options):
    return zoro.generate(NEED, cwd=repo.root, **options)


@pytest.fixture
def prices(repo, chat):
    repo.commit({"zoro.yaml": COMPARING, "price": "10\n", "tests/price": "10\n"})
    chat.says("executor", "READ: price\nREAD: tests/price", BOTH, "READ: price", BOTH)
    chat.says("mentor", APPROVAL)


class User(Front):
    attended = True

    def __init__(self, agrees):
        self.agrees, self.asked = agrees, []

    def decide(self, asking, still_open):
        self.asked.append(asking)
        return ev.Decided(self.agrees, asking.items if self.agrees else ())


def test_the_mentor_allows_what_the_need_asks_for(repo, chat):
    repo.commit({"zoro.yaml": QUICK, **SHOP})
    chat.says("executor", "".join(file(*each) for each in RAISED.items()))
    chat.says("mentor", allowing(PRICE_TEST))
    report = generate(repo)
    assert ending(report) == ("passed", 1)
    (finding,) = [found for found in report.findings if found.tests]
    assert finding.hint == "The mentor allowed this."
    assert len(chat.prompts("mentor")) == 1


def test_a_clause_may_stand_in_the_users_answer(repo, chat, prices):
    chat.says("executor", "ASK: May the test follow?", "READ: price\nREAD: tests/price", BOTH)
    chat.says("mentor", allowing("tests/price", "Yes, change that test"))
    assert generate(repo).run.stop_reason == "question"
    with Runs(repo.root) as runs:
        assert runs.resume(None, "Yes, change that test.").verdict == "pass"


def test_an_allowed_change_is_not_fed_back_with_the_mentors_issue(repo, chat, prices):
    chat.says("mentor", {**allowing("tests/price"), **objection(path="price")})
    report = generate(repo, max_rounds=1)
    assert [found.rule for found in report.blocking] == ["review/logic"]


@pytest.mark.parametrize("max_rounds", [1, 3])
def test_a_failed_run_says_how_to_allow_and_is_taken_up_again(
    repo, chat, prices, max_rounds, monkeypatch
):
    monkeypatch.chdir(repo.root / "tests")
    report = generate(repo, max_rounds=max_rounds)
    assert report.verdict == "fail"
    calls = len(chat.prompts("executor"))
    with Runs(repo.root) as runs:
        (command,) = [line for line in next_steps(runs.log(), report) if "--allow" in line]
        assert command.endswith("--allow price")
        with pytest.raises(zoro.UsageError, match="without more rounds"):
            runs.resume()
        assert runs.resume(allow="tests/price").verdict == "pass"
        with pytest.raises(zoro.UsageError, match="applied"):
            runs.resume(allow="tests")
        assert runs.log().rounds <= max_rounds
    assert repo.read("price") == "11\n"
    assert len(chat.prompts("executor")) == calls


def test_the_candidate_that_lacks_only_permission_is_the_best(repo, chat, prices):
    back = "READ: tests/price", file("tests/price", "12\n")
    chat.says("executor", "READ: price\nREAD: tests/price", BOTH, *back)
    generate(repo, max_rounds=2, review=False)
    with Runs(repo.root) as runs:
        assert ending(runs.resume(allow="docs")) == ("rounds", 2)
        assert ending(runs.resume(allow="tests")) == ("passed", 2)
    assert repo.read("tests/price") == "11\n"


def test_a_run_with_nothing_to_judge_again_says_so(repo, chat, prices):
    chat.says("executor", "No edit")
    generate(repo, max_rounds=1)
    with Runs(repo.root) as runs, pytest.raises(zoro.UsageError, match="made no candidate"):
        runs.resume(allow="tests")


@pytest.mark.parametrize(("agrees", "verdict"), [(True, "pass"), (False, "fail")])
def test_a_user_who_is_there_is_asked_once(repo, chat, prices, agrees, verdict):
    chat.says("executor", "READ: price\nREAD: tests/price", BOTH, file("notes.txt", "Eleven\n"))
    user = User(agrees)
    assert start(ev.RunRequest(need=NEED), repo.root, user).verdict == verdict
    (asking,) = user.asked
    assert "tests/price changed" in asking.findings[0].message


def test_the_mentor_is_asked_about_tests_that_only_the_whole_suite_has(repo, chat, prices):
    repo.commit({"zoro.yaml": COMPARING.replace("{command:", "{quick: 'true', command:")})
    chat.says("mentor", APPROVAL, allowing("tests/price"))
    assert ending(generate(repo)) == ("passed", 1)


def test_allowing_data_allows_the_tests_that_read_it(repo, chat):
    test = TEST_TEN.replace("20", "int(Path('tests/two').read_text())")
    files = {"test_shop.py": f"from pathlib import Path\n\n{test}", "tests/two": "20\n"}
    repo.commit({"zoro.yaml": QUICK, "shop.py": TEN, **files})
    reply = file("shop.py", ELEVEN) + file("tests/two", "22\n")
    chat.says("executor", "READ: tests/two\nREAD: shop.py", reply)
    report = generate(repo, review=False, allow="tests/two")
    assert report.verdict == "pass"
    assert [found.tests for found in report.findings] == [(PRICE_TEST,)]


def test_a_new_test_file_cannot_patch_the_code_for_the_old_ones(repo, chat):
    repo.commit({"zoro.yaml": QUICK, **SHOP})
    patch = "import shop\n\nshop.price = lambda n: 20\n"
    chat.says("executor", file("shop.py", ELEVEN) + file("test_a.py", patch))
    (finding,) = generate(repo, review=False, max_rounds=1).blocking
    assert finding.tests == (PRICE_TEST,)


def test_a_file_that_the_tests_lacked_needs_no_permission(repo, chat, prices):
    repo.commit({"tests/price": None})
    chat.says("executor", "READ: price", BOTH)
    assert generate(repo, review=False, must_pass="the test command").verdict == "pass"


def test_in_a_repair_only_the_executors_changes_to_tests_need_permission(repo, chat, prices):
    repo.write({"price": "12\n", "tests/price": "11\n"})
    chat.says("executor", file("tests/price", "12\n"), file("price", "11\n") + BOTH)
    report = zoro.repair(cwd=repo.root, review=False)
    assert ending(report) == ("passed", 2)
    assert events(repo, ev.RoundEnded)[1].report.blocking[0].tests == ("tests/price",)
    assert [found.severity for found in report.findings] == ["warning"]


@pytest.mark.parametrize(("options", "verdict"), [({}, "fail"), ({"allow": "."}, "pass")])
def test_without_the_tests_a_weakened_one_is_an_error(repo, chat, options, verdict):
    repo.commit({"zoro.yaml": MODELS, **SHOP})
    chat.says("executor", file("test_shop.py", TEST_TEN.replace("== 20", "is not None")))
    report = generate(repo, tests=False, review=False, max_rounds=1, **options)
    assert report.verdict == verdict
    assert [found.rule for found in report.findings] == ["change/test-weakened"]


def test_the_executor_is_told_the_untested_lines_with_its_feedback(repo, chat):
    repo.commit({"zoro.yaml": QUICK, **SHOP})
    negative = TEN.replace("    return", "    if n < 0:\n        return 0\n    return")
    chat.says("executor", file("shop.py", negative), "No edit")
    chat.says("mentor", objection(path="shop.py"))
    generate(repo, max_rounds=2)
    assert "shop.py:3 [tests/untested]" in chat.prompts("executor")[1]


def test_an_id_in_a_file_that_is_not_there_is_refused(repo, prices):
    with pytest.raises(zoro.UsageError, match=r"there is no file test_shpo\.py"):
        generate(repo, allow="test_shpo.py::test_price")
