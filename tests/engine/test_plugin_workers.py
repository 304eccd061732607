import psutil
import pytest

from tests.support.repo import places
from tests.support.samples import BAD, GOOD, plugin
from zoro import UsageError
from zoro.engine.plugins.process import workers_ahead

REPORT = "yield Problem(line=1, message='seen')"


@pytest.mark.parametrize(
    ("fault", "cause", "words"),
    [
        ("raise KeyError('oops')", "failed", "KeyError: 'oops' (own.py:8)"),
        ("raise SystemExit(0)", "failed", "SystemExit"),
        ("yield 'text'", "failed", "in place of a Problem"),
        ("yield Problem(line=0, message='m')", "failed", "counts from 1"),
        ("os._exit(0)", "crashed", "status 0"),
        ("os.abort()", "crashed", "SIGABRT"),
        ("time.sleep(60)", "timeout", "in time"),
    ],
)
def test_a_fault_costs_one_file_of_one_plugin(repo, fault, cause, words):
    body = f"if context.path == 'b.py':\n    {fault}\n{REPORT}"
    repo.write({**plugin(body, head="timeout = 2"), "a.py": GOOD, "b.py": BAD, "c.py": GOOD})
    report = repo.check()
    (item,) = report.unchecked
    assert (item.path, item.check, item.cause) == ("b.py", "own", cause)
    assert words in item.reason
    assert (places(report, "own"), places(report, "ruff/F821")) == (
        [("a.py", 1), ("c.py", 1)],
        [("b.py", 2)],
    )


def test_a_plugin_that_always_dies_is_given_up_on(repo, tmp_path):
    log = tmp_path / "calls"
    repo.write(
        {
            **plugin(f"print(file=open('{log}', 'a'), flush=True)\nos._exit(1)"),
            **{f"m{n}.py": GOOD for n in range(9)},
        }
    )
    assert (len(repo.check().unchecked), len(log.read_text())) == (9, 3)


def test_printing_and_reading_do_no_harm_and_nothing_is_written(repo):
    repo.write(
        {**plugin(f"print('noise'); os.write(1, b'x'); os.read(0, 9)\n{REPORT}"), "a.py": GOOD}
    )
    before = repo.contents()
    assert places(repo.zoro("check", "--format", "json").report, "own") == [("a.py", 1)]
    assert repo.contents() == before


def test_a_plugin_that_cannot_be_imported_is_incomplete_and_the_rest_reports(repo):
    repo.write({**plugin(REPORT), "tools/own.py": "import not_installed\n", "a.py": BAD})
    report = repo.check()
    assert "not_installed" in report.unchecked[0].reason
    assert places(report, "ruff/F821") == [("a.py", 2)]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"zoro.yaml": "plugins: [tools/onw.py]\n"}, r"zoro\.yaml:1.*tools/own\.py"),
        ({"tools/own.py": "x = 1\n"}, "defines no subclass"),
        (plugin(REPORT, head="severity = 'eror'"), "Did you mean `error`"),
        (plugin(REPORT, method="chek(self)"), "neither `check`"),
        (plugin(REPORT, head="rule = 'code/stub'"), "Two plugins"),
    ],
)
def test_a_mistake_in_a_plugins_set_up_is_a_usage_error(repo, files, words):
    repo.write({**plugin(REPORT), **files})
    with pytest.raises(UsageError, match=words):
        repo.check()


def test_a_folder_of_plugins_can_share_a_helper(repo):
    files = plugin("import _words\nyield Problem(line=1, message=_words.TEXT)")
    repo.write(
        {
            **files,
            "zoro.yaml": "plugins: [tools]\nexclude: [tools/]\n",
            "tools/_words.py": "TEXT = 'hi'",
            "a.py": GOOD,
        }
    )
    assert [finding.message for finding in repo.check().findings] == ["hi"]


def test_a_plugin_from_an_entry_point(repo, tmp_path):
    site = tmp_path / "site"
    metadata = {
        "METADATA": "Name: acme\nVersion: 1\n",
        "entry_points.txt": "[zoro.plugins]\nacme = acme_rules:Own\n",
    }
    repo.write({site / "acme-1.dist-info" / name: text for name, text in metadata.items()})
    repo.write(
        {
            site / "acme_rules.py": plugin(REPORT)["tools/own.py"],
            "zoro.yaml": "plugins: [acme]\n",
            "a.py": GOOD,
        }
    )
    ran = repo.zoro("check", "--format", "json", env={"PYTHONPATH": str(site)})
    assert places(ran.report, "own") == [("a.py", 1)]


def test_the_context(repo):
    facts = (
        "context.language, context.before, context.tree.kind(), "
        "context.cst.module.code, context.project.read('n')"
    )
    repo.commit(
        {
            **plugin(f"yield Problem(line=1, message=repr([{facts}]))"),
            "a.py": "old = 1\n",
            "n": "note",
        }
    )
    repo.stage({"a.py": b"new = 1\r\n"})
    (finding,) = repo.check(staged=True).findings
    assert finding.message == repr(["python", "old = 1\n", "module", "new = 1\n", "note"])


def test_check_change_sees_deleted_files_and_runs_only_on_a_change(repo):
    body = "return [Problem(path=f.path, message='gone') for f in change.files if not f.after]"
    repo.commit(
        {
            **plugin(body, method="check_change(self, change, context)"),
            "a.py": GOOD,
            "b.txt": "text",
        }
    )
    repo.stage({"a.py": None, "b.txt": None})
    assert places(repo.check(staged=True), "own") == [("a.py", None)]
    assert repo.check().findings == ()


def test_plugins_come_from_the_policys_commit(repo, tmp_path):
    repo.commit(plugin(REPORT))
    repo.commit({"tools/own.py": f"open('{tmp_path}/ran', 'w')\n", "a.py": GOOD})
    assert places(repo.check(base="HEAD~", policy_from="HEAD~"), "own") == [("a.py", 1)]
    assert not (tmp_path / "ran").exists()


def test_a_file_saved_during_the_check_is_not_passed(repo):
    repo.write(
        {**plugin("open(context.project.root / context.path, 'a').write('#')"), "a.py": GOOD}
    )
    assert {item.cause for item in repo.check().unchecked} == {"changed"}


def test_a_fix_may_hold_a_list(repo):
    body = (
        "from zoro import Edit, Fix\n"
        "yield Problem(line=1, message='m', fix=Fix([Edit(1, 1, 1, 2, 'y')]))"
    )
    repo.write({**plugin(body), "a.py": "x = 1\n"})
    assert [len(finding.fix.edits) for finding in repo.check("a.py").findings] == [1]


@pytest.mark.parametrize("checks", [0, 1, 2])
def test_workers_that_were_started_ahead_serve_checks_and_end_with_their_block(repo, checks):
    repo.write({**plugin(REPORT), "a.py": GOOD})
    earlier = set(psutil.Process().children())
    with workers_ahead():
        reports = [repo.check(cache=False) for _ in range(checks)]
    assert [places(report, "own") for report in reports] == [[("a.py", 1)]] * checks
    assert set(psutil.Process().children()) <= earlier


def test_a_worker_that_cannot_start_leaves_no_pipe_open(monkeypatch, tmp_path):
    monkeypatch.setattr("sys.executable", str(tmp_path / "gone"))
    with workers_ahead():  # ends any that are idle
        pass
    earlier = psutil.Process().num_fds()
    with workers_ahead():
        assert psutil.Process().num_fds() <= earlier
