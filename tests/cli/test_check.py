import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.support.repo import ZORO
from tests.support.samples import BAD, GOOD, NO_PRINT, plugin
from tests.support.terminal import at_terminal
from zoro.cli.dispatch import dispatch

HEAVY = {"openai", "jinja2", "pydantic", "yaml", "rich", "libcst", "pathspec"}


def imported(ran):
    return {
        line.split("|")[-1].strip()
        for line in ran.stderr.splitlines()
        if line.startswith("import time")
    }


def traced(repo, *args):
    return repo.zoro("check", *args, env={"PYTHONPROFILEIMPORTTIME": "1"})


def replayed(repo, *args):
    """Runs until the output is a repeat, which it may not be while a file's time stamp is fresh."""
    for _ in range(5):
        if "zoro.engine.gate" not in imported(ran := traced(repo, *args)):
            return ran
    pytest.fail("The output was never repeated")


@pytest.mark.parametrize(
    ("committed", "staged"),
    [
        ({"zoro.yaml": NO_PRINT}, {}),
        ({}, {"zoro.yaml": NO_PRINT}),
        ({"zoro.yaml": "version: 1\n"}, {"zoro.yaml": NO_PRINT, "data.yaml": "a: 1\n"}),
    ],
)
def test_a_check_imports_no_model_library_and_once_warm_nothing_heavy(repo, committed, staged):
    repo.commit(committed)
    repo.stage({"a.py": GOOD, **staged})
    assert not {"openai", "jinja2"} & imported(traced(repo, "--staged"))
    repo.stage({"a.py": BAD})
    assert not HEAVY & imported(traced(repo, "--staged"))


def test_a_repeated_output_follows_every_kind_of_change(repo):
    repo.install({"pay.py": "def charge(): ...\n"})
    repo.commit(
        {
            "src/a.py": "import pay\n\nprint(pay.charge())\n",
            ".gitignore": "skipped.py\n",
            "skipped.py": BAD,
        }
    )
    (repo.root / "empty/deep").mkdir(parents=True)
    steps = [
        lambda: repo.write({"empty/deep/b.py": BAD}),
        lambda: repo.write({"empty/deep/b.py": BAD.replace("RATE", "RATF")}),
        lambda: repo.write({"src/zoro.yaml": NO_PRINT}),
        lambda: repo.install({"pay.py": "def refund(): ...\n"}),
        lambda: repo.write({".gitignore": ""}),
        lambda: repo.write({".git/info/exclude": "empty/\n"}),
    ]
    for step in steps:
        earlier = replayed(repo).stdout
        step()
        assert earlier != traced(repo).stdout == repo.zoro("check", "--no-cache").stdout


def test_a_repeated_output_follows_the_index_and_head(repo):
    repo.commit({"a.py": GOOD})
    for step, status in [
        (lambda: repo.stage({"a.py": BAD}), 1),
        (repo.commit, 0),
        (lambda: repo.git("reset", "--soft", "@~"), 1),
    ]:
        replayed(repo, "--staged")
        step()
        assert traced(repo, "--staged").status == status
    assert replayed(repo, "--staged").status == 1


@pytest.mark.parametrize("scope", [[], ["--base", "HEAD"]], ids=["everything", "change"])
def test_merged_shards_equal_one_run_and_a_missing_one_is_incomplete(repo, tmp_path, scope):
    repo.commit({"old.py": BAD, "lib.py": GOOD, "user.py": "from lib import half\n\nhalf(2)\n"})
    repo.write(
        {
            "old.py": None,
            "moved.py": BAD,
            "lib.py": "",
            **{f"m{n}.py": f"import os  # noqa\nx{n}\n" for n in range(6)},
        }
    )
    files = [str(tmp_path / f"{n}.json") for n in (1, 2, 3)]
    for n, file in enumerate(files, start=1):
        repo.zoro("check", *scope, "--shard", f"{n}/3", "--output", f"json={file}")
    assert (
        repo.zoro("merge", *files, "--format", "json").stdout
        == repo.zoro("check", *scope, "--format", "json").stdout
    )
    assert (
        "shard 2/3"
        in repo.zoro("merge", files[0], files[2], "--format", "json").report.unchecked[0].reason
    )


def test_shards_that_died_or_differ_never_pass(repo, tmp_path):
    first, second = tmp_path / "1.json", tmp_path / "2.json"
    repo.zoro("check", "--shard", "1/2", "--output", f"json={first}")
    second.write_text('{"version": 1, "fin')
    assert repo.zoro("merge", str(first), str(second)).status == 3
    repo.write({"a.py": GOOD})
    repo.zoro("check", "--shard", "2/2", "--output", f"json={second}")
    assert repo.zoro("merge", str(first), str(second)).status == 2


def test_under_pre_commit_it_judges_the_range_the_index_or_a_whole_first_push(repo):
    repo.commit()
    repo.commit({"a.py": BAD})
    pushes = [
        {"PRE_COMMIT_FROM_REF": "HEAD~", "PRE_COMMIT_TO_REF": "HEAD"},
        {"PRE_COMMIT_LOCAL_BRANCH": "main"},
    ]
    assert [repo.zoro("check", "--pre-commit", env=env).status for env in [{}, *pushes]] == [
        0,
        1,
        1,
    ]


def test_timings_go_to_stderr(repo):
    repo.write({"a.py": GOOD})
    ran = repo.zoro("check", "--timings", "--format", "json")
    assert json.loads(ran.stdout)["verdict"] == "pass"
    assert "s  ruff" in ran.stderr
    assert "s  security/secret" in ran.stderr


def test_colour_is_for_terminals_that_want_it(repo):
    repo.write({"a.py": BAD})
    assert "\x1b[" not in repo.zoro("check").stdout
    assert "\x1b[" in at_terminal(repo, "check", TERM="xterm").partition("ruff/F821")[2]
    assert (
        "\x1b["
        not in at_terminal(repo, "check", TERM="xterm", NO_COLOR="1").partition("ruff/F821")[2]
    )


def test_a_long_run_shows_a_progress_bar(repo):
    repo.write({**plugin("time.sleep(2)"), "a.py": GOOD})
    assert "Checking" in at_terminal(repo, "check", TERM="xterm")


def test_ctrl_c_exits_130_and_stops_the_plugins(repo, tmp_path):
    marker = tmp_path / "pid"
    repo.write(
        {**plugin(f"os.symlink(str(os.getpid()), '{marker}')\ntime.sleep(15)"), "a.py": GOOD}
    )
    with subprocess.Popen(
        [ZORO, "check"], cwd=repo.root, stderr=subprocess.PIPE, text=True
    ) as zoro:
        while not marker.is_symlink() and zoro.poll() is None:
            time.sleep(0.02)
        worker = psutil.Process(int(os.readlink(marker)))
        zoro.send_signal(signal.SIGINT)
        assert (zoro.wait(), "Traceback" in zoro.stderr.read()) == (130, False)
    assert not psutil.wait_procs([worker], timeout=5)[1] or worker.status() == psutil.STATUS_ZOMBIE


INTERRUPTED_INSIDE_RUST = """
import sys, threading, time
from pydantic import AfterValidator, TypeAdapter
from typing import Annotated
from zoro.cli import dispatch, main

def spin(started):
    started.set()
    while True:
        time.sleep(0)

def run(argv):
    validate = TypeAdapter(Annotated[object, AfterValidator(spin)]).validate_python
    threading.Thread(target=validate, args=[started := threading.Event()], daemon=True).start()
    started.wait()
    raise KeyboardInterrupt

dispatch._run = run
sys.exit(main())
"""


def test_ctrl_c_exits_130_while_a_thread_is_inside_a_native_library():
    ran = subprocess.run([sys.executable, "-c", INTERRUPTED_INSIDE_RUST], capture_output=True)
    assert (ran.returncode, ran.stderr) == (130, b"zoro: interrupted\n")


def test_a_c_locale_changes_nothing(repo):
    repo.write({"价.py": "print(价格)\n"})
    assert repo.zoro("check", env={"LC_ALL": "C"}).stdout == repo.zoro("check").stdout


def test_a_misspelt_command_gets_a_suggestion(repo):
    ran = repo.zoro("chekc")
    assert (ran.status, "`check`" in ran.stderr) == (2, True)


def test_a_crash_is_incomplete_and_shows_no_traceback(repo, monkeypatch, capsys):
    monkeypatch.chdir(repo.root)
    monkeypatch.setattr("zoro.engine.gate.Gate.check", lambda *args: 1 / 0)
    assert dispatch(["check"]) == 3
    error = capsys.readouterr().err
    assert "crash.log" in error
    assert "Traceback" not in error


def test_shards_may_write_their_reports_into_the_project(repo):
    repo.commit({"a.py": BAD, "b.py": GOOD})
    whole = repo.zoro("check", "--format", "json").stdout
    for n in (1, 2):
        repo.write({f"shard-{n}.json": ""})  # as a shell does for `>`
        repo.write(
            {f"shard-{n}.json": repo.zoro("check", "--shard", f"{n}/2", "--format", "json").stdout}
        )
    assert repo.zoro("merge", "shard-1.json", "shard-2.json", "--format", "json").stdout == whole


@pytest.mark.parametrize(
    ("args", "status", "said"),
    [
        (["--base", ""], 2, "--base is empty"),
        (["--policy-from", ""], 2, "--policy-from is empty"),
        (["--output", "json=."], 3, "cannot be written to ."),
    ],
)
def test_a_flag_that_cannot_be_followed_is_named(repo, args, status, said):
    ran = repo.zoro("check", *args)
    assert (ran.status, said in ran.stderr) == (status, True)
