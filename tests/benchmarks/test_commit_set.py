import subprocess
from dataclasses import replace

import pytest

from benchmarks.commits import __main__ as command
from benchmarks.commits.cases import load_cases
from benchmarks.commits.checkouts import checkout, git
from tests.support.commits import PAIR, prepare
from zoro.core.errors import UsageError

CASES = load_cases()


@pytest.fixture
def prepared(tmp_path):
    return prepare(tmp_path / "prepared")


def test_no_commit_is_listed_twice():
    assert len({case.name for case in CASES}) == len(CASES)


def test_the_bugs_and_only_they_have_a_fix():
    assert all((case.kind == "bug") == (case.bug is not None) for case in CASES)


def test_the_two_parts_share_out_the_cases():
    parts = load_cases(part="tuning") + load_cases(part="reported")
    assert sorted(parts, key=lambda case: case.commit) == CASES


def test_a_tree_is_clean_at_its_commit_and_knows_nothing_of_the_fix(prepared):
    case = prepared.case("bug")
    with checkout(prepared.folder, case) as tree:
        assert git(tree.root, "rev-list", "--all").split() == [case.commit, tree.parent]
        assert git(tree.root, "status", "--porcelain") == ""
        assert tree.message == PAIR.need.strip()
        with pytest.raises(UsageError):
            git(tree.root, "cat-file", "-e", case.bug.fix)
    assert not tree.root.exists()


def test_two_trees_at_once_each_import_their_own_code(prepared):
    shared = prepared.folder / "app/env"
    script = f"#!{shared}/bin/python\nimport sys\nprint(sys.path[-1])\n"
    (shared / "bin/where").write_text(script)
    case = prepared.case("bug")
    with checkout(prepared.folder, case) as one, checkout(prepared.folder, case) as two:
        for tree in one, two:
            said = subprocess.check_output([tree.root / ".venv/bin/where"], text=True)
            assert said == f"{tree.root}\n"
    assert (shared / "bin/where").read_text() == script


def test_a_typescript_tree_gets_the_packages_and_the_built_files(prepared):
    for path in "node_modules/left/index.js", "ignored/version.ts":
        (prepared.folder / "app" / path).parent.mkdir(parents=True)
        (prepared.folder / "app" / path).write_text("export {};\n")
    case = prepared.case("bug")
    case = replace(case, project=replace(case.project, language="typescript"))
    with checkout(prepared.folder, case) as tree:
        assert (tree.root / "node_modules/left/index.js").is_file()
        assert (tree.root / "version.ts").is_file()


def test_zoro_runs_the_tests_of_a_case(prepared, capfd):
    words = ["--list", str(prepared.file), str(prepared.folder), prepared.case("bug").name]
    assert command.main(words) == 0
    assert "Ran: rules, tests" in capfd.readouterr().out


def test_a_missing_checkout_names_the_repository(tmp_path, capsys):
    assert command.main([str(tmp_path), CASES[0].name]) == 2
    assert f"Clone {CASES[0].project.repository} there" in capsys.readouterr().err
