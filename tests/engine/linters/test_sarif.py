import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.linters import found, only, policy, unchecked
from tests.support.repo import ZORO
from zoro.engine.linters import batches, linter, process

RUFF = Path(sys.executable).with_name("ruff")


def tool(repo, script):
    """A linter for Go files, as a script of the project."""
    entry = {"linter": "mine", "command": "tools/lint", "paths": ["*.go"]}
    repo.write(
        {
            "zoro.yaml": policy(entry),
            "tools/lint": f"#!{sys.executable}\n{script}",
            "a.go": "x😀y\n",
        }
    )
    (repo.root / "tools/lint").chmod(0o755)


def printing(**run):
    return f"print({json.dumps({'runs': [run]})!r})"


def result(text="Bad", **more):
    region = {"startLine": 1, "startColumn": 4}
    location = {"physicalLocation": {"artifactLocation": {"uri": "a.go"}, "region": region}}
    return {"ruleId": "R1", "message": {"text": text}, "locations": [location], **more}


def test_a_real_tool(repo):
    command = f"{RUFF} check --no-cache --isolated --select F821 --output-format sarif"
    repo.commit(
        {
            "zoro.yaml": policy({"linter": "mine", "command": command, "paths": ["*.py"]}),
            "a é.py": "old\n",
        }
    )
    repo.stage({"a é.py": "new\nold\n"})
    assert found(repo.check(staged=True)) == [("mine/F821", "a é.py", 1)]


def test_levels_columns_and_suppressions(repo):
    rules = [{"id": "R2", "defaultConfiguration": {"level": "error"}, "help": {"text": "Mend it."}}]
    results = [
        result(),
        result("Worse", ruleId="R2"),
        result(ruleId="R3", suppressions=[{"kind": "inSource"}]),
    ]
    tool(repo, printing(tool={"driver": {"rules": rules}}, results=results))
    report = repo.check()
    assert [(f.rule, f.severity, f.column) for f in report.findings] == [
        ("mine/R1", "warning", 3),
        ("mine/R2", "error", 3),
    ]
    assert only(report, "mine/R2").hint == "Mend it."


@pytest.mark.parametrize(
    "script",
    [
        "",
        "print('All good')",
        "raise SystemExit('No licence')",
        "print('{\"runs\": [')",
        printing(),
        printing(
            results=[
                result(locations=[{"physicalLocation": {"artifactLocation": {"uri": "/app/a.go"}}}])
            ]
        ),
        printing(results=[], invocations=[{"executionSuccessful": False}]),
        printing(
            results=[],
            invocations=[{"toolConfigurationNotifications": [{"level": "error", "message": {}}]}],
        ),
        printing(results=[]) + "\nraise SystemExit(2)",
        "print('{\"runs\": ' + '[' * 100_000)",
    ],
)
def test_no_whole_report_is_no_pass(repo, script):
    tool(repo, script)
    assert unchecked(repo.check()) == [("a.go", "failed")]


@pytest.mark.parametrize(
    "entry",
    [{"linter": "mine", "command": "no-such-linter", "paths": ["*.java"]}, "checkstyle", "pmd"],
)
def test_a_missing_program_says_how_to_get_it(repo, monkeypatch, entry):
    monkeypatch.setattr("zoro.engine.linters.programs.os.access", lambda path, mode: mode != 1)
    repo.write({"zoro.yaml": policy(entry), "A.java": "class A {}\n"})
    report = repo.check()
    assert unchecked(report) == [("A.java", "missing")]
    assert "Install it" in report.unchecked[0].reason


def test_the_script_comes_from_the_trusted_commit(repo):
    tool(repo, printing(results=[result()]))
    repo.commit()
    tool(repo, printing(results=[]))
    assert found(repo.check(policy_from="HEAD")) == [("mine/R1", "a.go", 1)]
    assert found(repo.check()) == []


def test_a_linter_sees_no_keys_and_its_messages_no_temporary_folder(repo, monkeypatch):
    for name in ("GITHUB_TOKEN", "OPENAI_API_KEY", "GOFLAGS"):
        monkeypatch.setenv(name, "marked")
    said = "' '.join([os.getcwd() + '/a.go', *(k for k, v in os.environ.items() if v == 'marked')])"
    tool(
        repo,
        f"import os\nprint({json.dumps({'runs': [{'results': [result('SAID')]}]})!r}"
        f".replace('SAID', {said}))",
    )
    repo.commit()
    repo.write({"tools/lint": ""})
    assert only(repo.check(policy_from="HEAD"), "mine/R1").message == "a.go GOFLAGS"


def test_a_linter_that_hangs_is_stopped(repo, monkeypatch):
    monkeypatch.setattr(linter, "SECONDS_TO_START", 0.3)
    tool(repo, "import subprocess\nsubprocess.run(['sleep', '60'])")
    assert unchecked(repo.check()) == [("a.go", "timeout")]


def test_a_linter_that_prints_without_end_is_stopped(repo, monkeypatch):
    monkeypatch.setattr(process, "MAX_OUTPUT_BYTES", 10**6)
    tool(repo, "while True: print('x' * 9999)")
    assert unchecked(repo.check()) == [("a.go", "too-large")]


def test_rules_of_extensions_message_strings_and_chained_bases(repo):
    rule = {"id": "R2", "defaultConfiguration": {"level": "error"}}
    pack = {"rules": [rule], "globalMessageStrings": {"m": {"text": "{{{0}}} and {1}"}}}
    place = {"physicalLocation": {"artifactLocation": {"uri": "b.go", "uriBaseId": "SRC"}}}
    packed = {
        "rule": {"index": 0, "toolComponent": {"index": 0}},
        "message": {"id": "m", "arguments": ["{1}", "b"]},
    }
    folder = {"physicalLocation": {"artifactLocation": {"uri": "src"}}}
    results = [
        packed | {"locations": [place]},
        result(baselineState="absent"),
        result(kind="open", locations=[folder]),
    ]
    bases = {"SRC": {"uri": "go/", "uriBaseId": "TOP"}, "TOP": {"uri": "src/"}}
    tool(
        repo,
        printing(
            tool={"driver": {}, "extensions": [pack]}, originalUriBaseIds=bases, results=results
        ),
    )
    repo.write({"src/go/b.go": "x\n"})
    assert [(f.rule, f.path, f.severity, f.message) for f in repo.check().findings] == [
        ("mine/R1", "a.go", "info", "Bad"),
        ("mine/R2", "src/go/b.go", "error", "{{1}} and b"),
    ]


def test_a_tool_rule_holds_for_each_entry_of_its_linter(repo):
    tool(repo, printing(results=[result()]))
    entries = [
        {"linter": "mine", "command": "tools/lint", "paths": [name]} for name in ("a.go", "b.go")
    ]
    repo.write(
        {
            "zoro.yaml": policy(*entries, rules=[{"rule": "own", "tool": "mine", "test_id": "R1"}]),
            "b.go": "x\n",
        }
    )
    assert found(repo.check()) == [("own", "a.go", 1)]


def test_ctrl_c_stops_the_linter(repo, tmp_path):
    started = tmp_path / "started"
    tool(repo, f"import os, time\nos.symlink(str(os.getpid()), {str(started)!r})\ntime.sleep(60)")
    with subprocess.Popen([ZORO, "check"], cwd=repo.root) as zoro:
        while not started.is_symlink() and zoro.poll() is None:
            time.sleep(0.02)
        child = psutil.Process(int(started.readlink().name))
        zoro.send_signal(signal.SIGINT)
        assert zoro.wait(30) == 130
    psutil.wait_procs([child], timeout=2)
    assert not child.is_running() or child.status() == psutil.STATUS_ZOMBIE


@given(st.lists(st.integers(1, 4000), max_size=200), st.integers(1, 8))
def test_batches_keep_every_file_and_fit_a_command_line(lengths, parts):
    paths = ["é" * length for length in lengths]
    divided = list(batches.partition(paths, parts))
    assert [path for part in divided for path in part] == paths
    assert all(0 < len(" ".join(part).encode()) <= batches.MAX_COMMAND_BYTES for part in divided)
