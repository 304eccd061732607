import socket
import threading
from contextlib import closing, suppress

import pytest

from tests.support.suites import FLOORED, HALF, TEST_HALF, judged, messages, reasons
from zoro.testing import comparing

PROJECT = {"calc.py": HALF, "test_calc.py": TEST_HALF}
EDITED = {"calc.py": f"{HALF}\n\nLIMIT = 1\n"}
PYTEST = "python -m pytest -q"
USES_CALC = "import calc\n"


@pytest.fixture(params=["whole", "alone"])
def either_way(request, monkeypatch):
    """A long suite has its failures run alone first."""
    monkeypatch.setattr(comparing, "QUICK_SECONDS", 0 if request.param == "alone" else 1000)


@pytest.fixture
def counter():
    """The port of a server that tells each caller how many came before."""
    with closing(socket.create_server(("127.0.0.1", 0))) as server:

        def serve():
            with suppress(OSError):
                for count in range(10):
                    with server.accept()[0] as caller:
                        caller.sendall(b"%d" % count)

        threading.Thread(target=serve, daemon=True).start()
        yield server.getsockname()[1]


def test_a_regression_blocks_and_an_old_failure_is_named(repo, either_way):
    repo.commit({**PROJECT, "test_old.py": "def test_old():\n    assert 1 == 2\n"})
    report = judged(repo, {"calc.py": FLOORED})
    assert messages(report) == ["test_calc.py::test_half fails"]
    assert "assert 0 == 0.5" in report.findings[0].proof.output
    assert report.tests.old_failures == ("test_old.py::test_old",)
    assert (report.tests.ran, report.tests.failed) == (2, 2)


def test_a_test_that_fails_once_is_flaky(repo, counter, either_way):
    test = f"""
        import socket
        def test_luck():
            assert socket.create_connection(("127.0.0.1", {counter})).recv(1) != b"0"
    """
    repo.commit({**PROJECT, "test_luck.py": test, "zoro.yaml": f"sandbox: {{ports: [{counter}]}}"})
    report = judged(repo, EDITED)
    assert report.verdict == "pass"
    assert [finding.rule for finding in report.findings] == ["tests/flaky"]


@pytest.mark.parametrize(("spoils_before", "verdict"), [(True, "pass"), (False, "fail")])
def test_a_failure_that_needs_an_earlier_test_is_not_flaky(
    repo, either_way, spoils_before, verdict
):
    tests = """
        import calc
        def test_first():
            calc.touch()
        def test_second():
            assert not calc.SEEN
    """
    code = "SEEN = []\ndef touch():\n    {}\n"
    repo.commit(
        {"calc.py": code.format("SEEN.append(1)" if spoils_before else "pass"), "test_a.py": tests}
    )
    report = judged(repo, {"calc.py": code.format("SEEN.append(2)")})
    assert report.verdict == verdict
    assert messages(report, "tests/flaky") == []


def test_a_test_that_fails_alone_on_the_old_code_is_no_old_failure(repo, either_way):
    tests = """
        import calc
        READY = []
        def test_first():
            READY.append(1)
        def test_second():
            assert READY[0] and calc.half(1)
    """
    repo.commit({"calc.py": HALF, "test_a.py": tests})
    assert messages(judged(repo, {"calc.py": FLOORED})) == ["test_a.py::test_second fails"]


@pytest.mark.parametrize(
    ("test", "key"),
    [
        ("import missing_package\n", "Install the project's packages"),
        ("import os\nos.environ['SHOP_RATE']\n", "SHOP_RATE a value under `tests.env`"),
        ("import os\ndef test_a():\n    os.environ['SHOP_MODE']\n", "`sandbox.env`"),
        (
            """import socket
def test_a():
    with socket.socket() as client:
        assert not client.connect_ex(("127.0.0.1", 9))
""",
            "Add 9 to `sandbox.ports`",
        ),
    ],
)
def test_a_test_that_could_not_run_is_not_excused(repo, monkeypatch, test, key):
    monkeypatch.setenv("SHOP_MODE", "on")
    repo.commit({**PROJECT, "test_other.py": USES_CALC + test})
    report = judged(repo, EDITED)
    assert report.verdict == "incomplete"
    assert key in reasons(report)
    assert report.tests.old_failures == ()


def test_one_that_cannot_reach_the_change_is_a_note(repo):
    repo.commit({**PROJECT, "test_other.py": "import missing_package\n"})
    report = judged(repo, EDITED)
    assert report.verdict == "pass"
    assert report.notes == ("test_other.py could not run, and cannot reach the change.",)


def test_a_withheld_env_file_is_named_and_the_policy_mends_it(repo):
    test = f"{USES_CALC}import os\ndef test_a():\n    assert os.listdir().count('.' + 'env')\n"
    repo.commit({**PROJECT, "test_env.py": test, ".gitignore": ".env\n"})
    assert "Add it to `sandbox.files`" in reasons(judged(repo, {**EDITED, ".env": "A=1"}))
    assert judged(repo, {"zoro.yaml": "sandbox: {files: [.env]}"}).verdict == "pass"


def test_a_changed_test_that_the_command_does_not_run_is_named(repo):
    repo.commit({**PROJECT, "zoro.yaml": "tests: {ignore: [tests/slow]}"})
    failing = "def test_page():\n    assert 1 == 2\n"
    edits = {
        "tests/browser_checks.py": failing,
        "tests/slow/browser_checks.py": failing,
        "tests/factories.py": "def make():\n    return 1\n",
        "test_more.py": TEST_HALF,
    }
    report = judged(repo, edits)
    assert report.verdict == "pass"
    [note] = [note for note in report.notes if "reported no test" in note]
    assert "from tests/browser_checks.py. If" in note


def test_ignored_tests_do_not_run(repo):
    hangs = "import time\ndef test_slow():\n    time.sleep(100)\n"
    policy = "tests: {ignore: [test_slow.py::test_slow, 'e2e/*']}"
    repo.commit({**PROJECT, "test_slow.py": hangs, "e2e/test_a.py": "1/0", "zoro.yaml": policy})
    report = judged(repo, EDITED)
    assert report.verdict == "pass"
    assert report.tests.ran == 1


@pytest.mark.parametrize(
    ("step", "verdict"),
    [("true", "pass"), ("false", "incomplete"), ("test $(wc -l < calc.py) = 2", "fail")],
)
def test_a_later_step_runs_after_an_old_failure(repo, step, verdict):
    policy = f"tests: {{command: '{PYTEST} && {step}'}}"
    repo.commit({**PROJECT, "test_old.py": "def test_old():\n    assert 0\n", "zoro.yaml": policy})
    assert judged(repo, EDITED).verdict == verdict


@pytest.mark.parametrize("body", ["assert 0", "__import__('pytest').skip()"])
def test_a_suite_in_which_nothing_passes_cannot_judge(repo, body):
    repo.commit({"calc.py": HALF, "test_a.py": f"def test_a():\n    {body}\n"})
    assert judged(repo, EDITED).verdict == "incomplete"


def test_a_regression_that_fails_alike_without_the_earlier_test(repo, either_way):
    tests = """
        import calc
        def test_add():
            calc.add("a")
        def test_get():
            assert calc.USERS["a"]
    """
    code = "USERS = {}\ndef add(name):\n    USERS[name] = 1\n"
    repo.commit({"calc.py": code, "test_a.py": tests})
    report = judged(repo, {"calc.py": code.replace("[name]", "[name.upper()]")})
    assert messages(report) == ["test_a.py::test_get fails"]


def test_an_old_failure_does_not_explain_a_step_that_is_stopped(repo):
    policy = f"tests: {{command: '{PYTEST} && yes'}}"
    repo.commit({**PROJECT, "test_old.py": "def test_old():\n    assert 0\n", "zoro.yaml": policy})
    assert judged(repo, EDITED).verdict == "incomplete"


def test_a_test_that_never_ran_before_is_no_old_failure(repo):
    repo.commit({**PROJECT, "calc.py": "import gone\n", "test_b.py": "def test_b():\n    pass\n"})
    assert judged(repo, {"calc.py": FLOORED}).verdict == "incomplete"


def test_a_command_that_finds_none_of_the_tests_cannot_judge(repo):
    repo.commit({**PROJECT, "zoro.yaml": "tests: {command: python -m unittest}"})
    assert "ran no test, though test_calc.py has some" in reasons(judged(repo, EDITED))


def test_with_no_tests_a_note_says_so(repo):
    repo.commit({"calc.py": HALF})
    report = judged(repo, EDITED)
    assert report.verdict == "pass"
    assert report.notes == ("No tests found",)


def test_a_change_that_ends_the_runner_fails(repo):
    repo.commit(PROJECT)
    report = judged(repo, {"calc.py": "import os\ndef half(n):\n    os._exit(0)\n"})
    assert messages(report) == ["test_calc.py::test_half ends in an error"]
    assert "tests.ignore" in report.findings[0].hint


@pytest.mark.parametrize(("before", "verdict"), [("0", "fail"), ("60", "incomplete")])
def test_a_command_that_hangs_names_the_key(repo, before, verdict):
    repo.commit({"time": before, "zoro.yaml": "tests: {command: sleep $(cat time), timeout: 2}"})
    report = judged(repo, {"time": "70"})
    assert report.verdict == verdict
    assert "tests.timeout" in reasons(report) + "".join(found.hint for found in report.findings)


def test_what_the_callers_time_leaves_out_is_unchecked(repo):
    repo.commit(PROJECT)
    report = judged(repo, {"calc.py": FLOORED}, seconds_left=lambda: 0)
    assert [item.cause for item in report.unchecked] == ["timeout"]


def test_each_changed_file_gets_the_tests_of_its_own_policy(repo):
    parts = {"a/": "", "b/": "", "c/": "tests: off"}
    for base, policy in parts.items():
        repo.write({base + path: text for path, text in {**PROJECT, "zoro.yaml": policy}.items()})
    repo.commit()
    report = judged(repo, {"b/calc.py": FLOORED, "c/calc.py": FLOORED})
    assert messages(report) == ["b/test_calc.py::test_half fails"]
    assert report.tests.ran == 1


def test_shards_share_the_tests_out(repo):
    repo.commit({"calc.py": HALF, **{f"test_{name}.py": TEST_HALF for name in "abcdef"}})
    counts = [judged(repo, EDITED, shard=(index, 2)).tests.ran for index in (1, 2)]
    assert sum(counts) == 6
    assert all(counts)


def test_a_test_that_the_change_skips_warns_a_person_and_stops_an_executor(repo):
    test = "import pytest\ndef test_extra():\n    pytest.importorskip('extra')\n"
    repo.commit({**PROJECT, "extra.py": "", "test_extra.py": test})
    expected = ["test_extra.py::test_extra passed before, and got skipped"]
    report = judged(repo, {"extra.py": None})
    assert messages(report, "tests/dropped") == expected
    assert report.notes == ("1 skipped test can reach the change.",)
    assert [found.message for found in judged(repo, needs_permission=True).blocking] == expected


@pytest.mark.parametrize(
    "files",
    [
        {"conftest.py": "collect_ignore = ['test_more.py']\n"},
        {"pytest.ini": "[pytest]\naddopts = -k 'not more'\n"},
    ],
)
def test_a_test_that_the_settings_turn_off_is_noticed(repo, files):
    repo.commit({**PROJECT, "test_more.py": TEST_HALF})
    expected = ["test_more.py::test_half passed before, and did not run"]
    assert messages(judged(repo, files), "tests/dropped") == expected


def test_an_executor_cannot_remove_a_test_however_often_it_tries(repo):
    repo.commit({**PROJECT, "test_more.py": TEST_HALF})
    for _ in range(2):
        report = judged(repo, {"test_more.py": ""}, needs_permission=True)
        assert [found.tests for found in report.blocking] == [("test_more.py::test_half",)]


def test_ids_that_vary_are_neither_missing_nor_new(repo):
    test = """
        import uuid, pytest
        @pytest.mark.parametrize("key", [uuid.uuid4().hex])
        def test_good(key):
            assert key
        @pytest.mark.parametrize("key", [uuid.uuid4().hex])
        def test_bad(key):
            assert not key
    """
    repo.commit({"test_keys.py": test})
    judged(repo, everything=True)
    report = judged(repo, {"test_keys.py": test + "    # a remark"}, needs_permission=True)
    assert report.findings == ()
    assert len(report.tests.old_failures) == 1


@pytest.mark.parametrize(
    ("before", "after", "verdict"),
    [("a", "b", "fail"), ("b", "a", "pass"), ("b", "c", "incomplete")],
)
def test_a_command_is_a_rule(repo, before, after, verdict):
    rules = """
        project_rules:
          project_conventions:
            - {rule: in_step, command: diff schema migrated, paths: [schema]}
            - {rule: elsewhere, command: "false", paths: [other]}
    """
    repo.commit({"zoro.yaml": rules, "schema": f"{before}\n", "migrated": "a\n"})
    report = judged(repo, {"schema": f"{after}\n"})
    assert report.verdict == verdict
    assert ["< b" in found.proof.output for found in report.findings] == [True] * (
        verdict == "fail"
    )


def test_progress_counts_up_to_the_number_of_tests(repo):
    slow = "import time\ndef test_slow():\n    time.sleep(0.3)\n"
    repo.commit({**PROJECT, "test_slow.py": slow})
    heard = []
    judged(repo, EDITED, listen=heard.append)
    assert (1, 2) in [(progress.done, progress.total) for progress in heard]
