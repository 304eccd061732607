import os
import subprocess

import pytest

import zoro
from tests.support.repo import ZORO, Repo, places
from tests.support.samples import BAD, GOOD
from zoro.workspace.project import Project


def undefined(report):
    assert not report.unchecked
    return places(report, "ruff/F821")


def test_outside_git_it_follows_gitignore_and_passes_over_environments(tmp_path):
    ignored = ["build/a.py", "src/gen.py", "myenv/lib/a.py", "node_modules/a.py"]
    files = {
        ".gitignore": "build/\ngen.py\n",
        "lib/.gitignore": "!gen.py\n",
        "myenv/pyvenv.cfg": "",
    }
    Repo(tmp_path).write({**files, **dict.fromkeys([*ignored, "src/a.py", "lib/gen.py"], BAD)})
    assert undefined(zoro.check(cwd=tmp_path)) == [("lib/gen.py", 2), ("src/a.py", 2)]


def test_paths_in_another_project_are_judged_there(repo, tmp_path):
    repo.commit({"src/a.py": BAD})
    (tmp_path / "elsewhere").mkdir()
    assert undefined(zoro.check(repo.root / "src", cwd=tmp_path / "elsewhere")) == [("src/a.py", 2)]


def test_a_folder_checks_only_itself_and_paths_run_from_the_root(repo):
    repo.commit({"src/a.py": BAD, "src2/b.py": BAD})
    assert undefined(zoro.check(cwd=repo.root / "src")) == [("src/a.py", 2)]


def test_a_path_that_is_not_there_is_a_usage_error(repo):
    with pytest.raises(zoro.UsageError, match=r"typo\.py: no such file"):
        repo.check("typo.py")


def test_naming_an_ignored_file_says_that_it_was_not_checked(repo):
    repo.commit({".gitignore": "gen.py\n", "gen.py": BAD})
    assert "Nothing to check in gen.py" in repo.check("gen.py").notes[0]


def test_links_submodules_and_binary_files_are_passed_over(repo, tmp_path):
    library = Repo.create(tmp_path / "library")
    library.commit({"bad.py": BAD})
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", str(library.root), "library")
    (repo.root / "link.py").symlink_to(library.root / "bad.py")
    repo.stage({"logo.png": b"\x89PNG\0\0", "a.py": GOOD})
    for report in (repo.check(), repo.check(staged=True)):
        assert (report.verdict, report.files_checked) == ("pass", 2)  # a.py and .gitmodules


@pytest.mark.parametrize(
    "name", ["new\nline.py", "tab\t.py", 'quo"te.py', "[a]*.py", ":colon.py", "@args.py", "é.py"]
)
def test_any_file_name_works(repo, name):
    repo.commit({name: GOOD})
    repo.stage({name: BAD})
    repo.write({name: GOOD})
    assert undefined(repo.check(staged=True)) == [(name, 2)]


def test_a_name_that_is_not_utf8_is_never_passed_in_silence(repo):
    repo.stage({os.fsdecode(b"caf\xe9.py"): BAD})
    assert repo.zoro("check", "--staged", "--format", "json").status == 3


@pytest.mark.parametrize("flag", ["--assume-unchanged", "--skip-worktree"])
def test_edits_that_git_overlooks_are_seen(repo, flag):
    repo.commit({"a.py": GOOD})
    repo.git("update-index", flag, "a.py")
    repo.write({"a.py": BAD})
    assert undefined(repo.check(base="HEAD")) == [("a.py", 2)]


def test_autocrlf_changes_nothing(repo):
    repo.git("config", "core.autocrlf", "true")
    repo.commit({"old.py": BAD.replace("\n", "\r\n").encode()})
    os.utime(repo.root / "old.py", (0, 0))
    repo.stage({"new.py": BAD.replace("RATE", "VAT").replace("\n", "\r\n").encode()})
    assert Project.find(repo.root).since("HEAD").paths == ("new.py",)
    assert undefined(repo.check(staged=True)) == [("new.py", 2)]


def test_checking_leaves_the_index_and_the_files_alone(repo):
    repo.commit({"a.py": GOOD})
    repo.stage({"a.py": BAD})
    repo.write({"a.py": GOOD, "untracked.py": GOOD})
    before = repo.contents(), (repo.root / ".git/index").read_bytes()
    assert repo.check(staged=True).verdict == "fail"
    assert (repo.contents(), (repo.root / ".git/index").read_bytes()) == before


def commit_through_hook(repo, *args):
    return subprocess.run(
        ["git", "commit", "-qm", "Work", *args], cwd=repo.root, capture_output=True
    ).returncode


def add_hook(repo, script=f'exec "{ZORO}" check --staged'):
    repo.write({".git/hooks/pre-commit": f"#!/bin/sh\n{script}\n"})
    (repo.root / ".git/hooks/pre-commit").chmod(0o755)


def test_committing_one_path_judges_that_path_alone(repo):
    repo.commit({"a.py": "", "b.py": ""})
    add_hook(repo)
    repo.stage({"a.py": BAD})
    repo.write({"b.py": GOOD})
    assert commit_through_hook(repo, "b.py") == 0
    assert commit_through_hook(repo, "a.py") == 1


def test_a_hook_that_changes_folder_works_in_a_linked_worktree(repo, tmp_path):
    repo.commit({"src/a.py": BAD})
    repo.git("worktree", "add", "-q", str(tmp_path / "linked"))
    add_hook(repo, f'cd src && exec "{ZORO}" check --staged')
    linked = Repo(tmp_path / "linked")
    linked.write({"src/a.py": GOOD + BAD})
    assert commit_through_hook(linked, "-a") == 0
    linked.write({"src/a.py": GOOD + BAD + "print(other)\n"})
    assert commit_through_hook(linked, "-a") == 1


def test_in_a_merge_only_what_no_parent_had_is_new(repo):
    repo.commit({"shared.py": GOOD})
    repo.git("switch", "-qc", "side")
    repo.commit({"side.py": BAD + "import os  # noqa: F401\n"})
    repo.git("switch", "-q", "main")
    repo.commit({"main.py": "print(first)\n"})
    repo.git("merge", "--no-commit", "side")
    assert repo.check(staged=True).findings == repo.check(base="HEAD").findings == ()
    repo.stage({"shared.py": GOOD + "print(third)\n"})
    assert undefined(repo.check(staged=True)) == [("shared.py", 3)]


def test_an_unresolved_conflict_is_incomplete(repo):
    repo.commit({"a.py": "x = 0\n"})
    repo.git("switch", "-qc", "side")
    repo.commit({"a.py": "x = 1\n"})
    repo.git("switch", "-q", "main")
    repo.commit({"a.py": "x = 2\n"})
    with pytest.raises(subprocess.CalledProcessError):
        repo.git("merge", "side")
    assert "unmerged files: a.py" in repo.check(staged=True).unchecked[0].reason
    assert Project.find(repo.root).at("HEAD").source("a.py").text == "x = 2\n"


def test_a_commit_is_judged_whatever_the_work_tree_holds(repo):
    base = repo.commit({"a.py": GOOD})
    head = repo.commit({"a.py": BAD})
    repo.commit({"a.py": None, "b.py": BAD})
    report = repo.check(base=base, head=head)
    assert (undefined(report), report.checked.base) == ([("a.py", 2)], base)


@pytest.mark.parametrize("ref", ["origin/main", "--output=x"])
def test_an_unknown_base_is_incomplete_and_says_what_to_fetch(repo, ref):
    repo.commit()
    report = repo.check(base=ref)
    assert (report.verdict, "git fetch" in report.unchecked[0].reason) == ("incomplete", True)


def test_a_damaged_repository_is_incomplete(repo):
    repo.commit({"a.py": GOOD})
    repo.write({".git/index": b"rubbish"})
    assert repo.check().unchecked[0].cause == "git"


def test_a_change_outside_git_is_incomplete(tmp_path):
    assert zoro.check(staged=True, cwd=tmp_path).verdict == "incomplete"


def test_a_snapshot_on_disk_shows_its_own_files_and_the_ignored_ones(repo):
    repo.commit(
        {
            ".gitignore": "gen.py\n",
            "p/gen.py": "g",
            "p/a.py": "old",
            "p/was_file": "f",
            "gone/b.py": "b",
        }
    )
    repo.write(
        {
            "p/a.py": "new",
            "p/untracked.py": "u",
            "gone/b.py": None,
            "p/was_file": None,
            "p/was_file/c": "c",
        }
    )
    with Project.find(repo.root).at("HEAD").on_disk() as folder:
        shown = {
            path.relative_to(folder).as_posix(): path.read_text() for path in folder.glob("*/*")
        }
    assert shown == {"p/gen.py": "g", "p/a.py": "old", "p/was_file": "f", "gone/b.py": "b"}
    assert not folder.exists()


def test_a_change_pairs_a_renamed_file_with_its_old_self(repo):
    repo.commit({"old.py": "a\nb\nc\n", "gone.py": "x\n"})
    repo.stage({"old.py": None, "gone.py": None, "new.py": "a\nb\nd\n"})
    files = Project.find(repo.root).staged().files
    assert [(file.path, file.before.path, file.added_lines) for file in files] == [
        ("gone.py", "gone.py", set()),
        ("new.py", "old.py", {3}),
    ]


@pytest.mark.parametrize("others", [0, 200])
def test_a_search_finds_whole_words_among_few_or_many(repo, others):
    texts = {
        "a.py": "use(total)",
        "b.py": "totals = left",
        "c.py": "'left-pad'",
        "d.py": "x.价格",
        "e.md": "total",
    }
    repo.write(texts)
    grep, more = (
        Project.find(repo.root).work_tree().grep,
        [f"name{number}" for number in range(others)],
    )
    assert grep(["total", "left-pad", *more], [".py"]) == ["a.py", "c.py"]
    assert (grep(["价格", *more], [".py"]), grep(more, [".py"])) == (["d.py"], [])
