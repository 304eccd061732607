"""What counts as part of the project, and of a change."""

import shutil

import pytest

import zoro
from tests.support.repo import Repo, places
from tests.support.samples import BAD, GOOD
from zoro.workspace.project import Project


@pytest.mark.parametrize("content", ["SIZE = 1\n", ""])
def test_a_module_that_is_only_announced_is_not_part_of_the_commit(repo, content):
    repo.commit({"main.py": ""})
    repo.stage({"main.py": "import crates\n\nprint(crates)\n"})
    repo.write({"crates.py": content})
    repo.git("add", "-N", "crates.py")
    assert places(repo.check(staged=True), "code/unknown-import") == [("main.py", 1)]
    assert Project.find(repo.root).since("HEAD").paths == ("crates.py", "main.py")


@pytest.mark.parametrize("hashes", ["sha1", "sha256"])
def test_an_empty_file_is_told_from_an_announced_one(tmp_path, hashes):
    repo = Repo(tmp_path)
    repo.git("init", f"--object-format={hashes}")
    repo.commit({"again.py": ""})
    repo.stage({"empty.py": ""})
    repo.git("rm", "--cached", "again.py")
    repo.write({"empty.py": GOOD, "deleted.py": GOOD})
    repo.git("add", "-N", "again.py", "deleted.py")
    repo.write({"deleted.py": None})
    change = Project.find(repo.root).staged()
    assert list(change.before.ids) == ["again.py"]
    assert list(change.after.ids) == ["empty.py"]


def repository_notes(report):
    return [note.split()[0] for note in report.notes if "repository of its own" in note]


def test_a_repository_inside_the_change_is_named(repo):
    repo.commit({"src/a.py": GOOD, "zoro.yaml": "exclude: [vendor/]\n"})
    for name in ("lib/tool", "vendor/other"):
        Repo.create(repo.root / name).commit({"bad.py": BAD})
    assert repository_notes(repo.check(base="HEAD")) == ["lib/tool"]
    assert repository_notes(repo.check()) == ["lib/tool"]
    assert repository_notes(repo.check("src")) == []
    assert repository_notes(repo.check(staged=True)) == []


def test_a_submodule_is_named_by_the_change_that_adds_or_moves_it(repo):
    repo.commit()
    inner = Repo.create(repo.root / "tool")
    inner.commit({"bad.py": BAD})
    repo.stage()
    assert repository_notes(repo.check(staged=True)) == ["tool"]
    repo.commit()
    assert repository_notes(repo.check(staged=True)) == []
    inner.commit()
    assert repository_notes(repo.check(base="HEAD")) == ["tool"]
    repo.stage()
    assert repository_notes(repo.check(staged=True)) == ["tool"]


@pytest.mark.parametrize(
    "stray",
    [{".git/hooks/.keep": ""}, {".git": ""}, {".git": "gitdir: ../gone\n"}, {".git/HEAD": ""}],
    ids=str,
)
def test_a_git_entry_above_that_is_no_repository_stops_no_check(tmp_path, stray):
    Repo(tmp_path).write({**stray, "app/a.py": BAD})
    assert places(zoro.check(cwd=tmp_path / "app"), "ruff/F821") == [("a.py", 2)]
    assert zoro.check(staged=True, cwd=tmp_path / "app").verdict == "incomplete"


def test_an_empty_git_folder_needs_no_git_program(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.setenv("PATH", "")
    assert Project.find(tmp_path).git is None


def test_an_empty_git_folder_inside_a_repository_leaves_that_in_charge(repo):
    (repo.root / "app/.git").mkdir(parents=True)
    assert Project.find(repo.root / "app").root == repo.root


def test_outside_git_a_line_of_gitignore_that_is_no_pattern_is_skipped(tmp_path):
    Repo(tmp_path).write({".gitignore": "bad\\\n[z-a]\ngen.py\n", "gen.py": "", "a.py": ""})
    assert sorted(Project.find(tmp_path).work_tree().ids) == [".gitignore", "a.py"]


@pytest.mark.parametrize("with_git", [True, False])
def test_the_ignored_files_are_listed_without_environments(repo, with_git):
    ignored = ["prod.env", "secrets/deep/db.txt"]
    foreign = ["env/pyvenv.cfg", "env/lib/a.py", "node_modules/a/a.js", "__pycache__/a.pyc"]
    repo.commit({".gitignore": "*.env\nsecrets/\nenv/\n", "a.py": GOOD})
    repo.write(dict.fromkeys([*ignored, *foreign, "untracked.py"], ""))
    if not with_git:
        shutil.rmtree(repo.root / ".git")
    assert Project.find(repo.root).ignored_files() == ignored


def test_an_environment_made_among_the_projects_files_hides_none_of_them(repo):
    repo.commit({"api/old.py": GOOD})
    parts = ["pyvenv.cfg", "bin/activate", "lib/python3.12/site-packages/a.py", "new.py"]
    repo.write({folder + part: "" for folder in ("api/", "env/") for part in parts})
    assert Project.find(repo.root).since("HEAD").paths == ("api/new.py",)
