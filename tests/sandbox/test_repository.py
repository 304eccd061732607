"""The tests' copy has a repository of its own, and a stored version has its modes and links."""

import os

import pytest

from tests.support.repo import Repo
from tests.support.sandboxed import copy_of, work_tree
from zoro.sandbox import Sandbox
from zoro.sandbox.scratch import Contents, scratch_copy
from zoro.workspace.project import Project

QUESTIONS = (
    ("describe", "--tags", "--dirty", "--long"),
    ("rev-parse", "HEAD"),
    ("rev-parse", "--abbrev-ref", "HEAD"),
    ("log", "--format=%H %s"),
    ("ls-files",),
    ("status", "--porcelain"),
)


def tagged(repo):
    repo.commit({"a.txt": "1", ".gitignore": "node_modules/\n"})
    repo.git("tag", "--annotate", "--message=First", "v1.0")
    repo.commit({"a.txt": "2"})
    return repo


def detached(repo):
    repo.git("checkout", "--quiet", "--detach")
    return repo


def edited(repo):
    repo.stage({"staged.txt": ""})
    repo.git("update-index", "--split-index")
    repo.write({"a.txt": "3", "new.txt": "", "node_modules/dep/index.js": ""})
    repo.install({})
    return repo


def linked_worktree(repo):
    repo.git("worktree", "add", "--quiet", "-b", "side", "../side")
    return Repo(repo.root.with_name("side"))


def shallow_clone(repo):
    repo.git("tag", "v2.0")
    repo.git("clone", "--quiet", "--depth=1", repo.root.as_uri(), "../shallow")
    return Repo(repo.root.with_name("shallow"))


def shared_clone(repo):
    repo.git("clone", "--quiet", "--shared", ".", "../shared")
    return Repo(repo.root.with_name("shared"))


@pytest.mark.parametrize("kind", [detached, edited, linked_worktree, shallow_clone, shared_clone])
def test_git_answers_as_in_the_project(repo, kind):
    project = kind(tagged(repo))
    script = "; ".join("git " + " ".join(f"'{word}'" for word in words) for words in QUESTIONS)
    with copy_of(project) as scratch:
        answers = Sandbox().run(scratch, script).output
    assert answers.split() == " ".join(project.git(*words) for words in QUESTIONS).split()


def test_a_repository_without_commits_is_one_in_the_copy_too(repo):
    repo.write({"a.txt": ""})
    with copy_of(repo) as scratch:
        assert Sandbox().run(scratch, "git status --porcelain").output == "?? a.txt\n"


def test_an_old_version_is_a_clean_checkout_of_its_commit(repo):
    tagged(repo).commit({"later.txt": ""})
    with scratch_copy(Project.find(repo.root).at("v1.0")) as scratch:
        ran = Sandbox().run(scratch, "git describe --dirty; git ls-files")
    assert ran.output.split() == ["v1.0", ".gitignore", "a.txt"]


def test_settings_and_hooks_stay_behind(box, repo):
    tagged(repo).git("remote", "add", "origin", "https://me:hush@example.com/a.git")
    repo.write({".git/hooks/pre-commit": "hush"})
    with copy_of(repo) as scratch:
        ran = box.run(scratch, f"git config --list; cat .git/hooks/* {repo.root}/.git/config")
    assert "core.repositoryformatversion" in ran.output
    assert "hush" not in ran.output


def test_a_commit_in_the_copy_leaves_the_project_alone_and_is_undone(box, repo):
    def repository():
        return {path: path.read_bytes() for path in repo.root.glob(".git/**/*") if path.is_file()}

    head, before = tagged(repo).git("rev-parse", "HEAD"), repository()
    script = "echo 3 > a.txt && git commit -qam Mine && git tag -d v1.0 && git gc -q --prune=now"
    with copy_of(repo) as scratch:
        assert box.run(scratch, script).status == 0
        box.run(scratch, f"rm -rf {repo.root}/.git/objects/*")
        assert scratch.written() == ["a.txt"]
        scratch.reset()
        assert box.run(scratch, "git rev-parse HEAD; git tag").output.split() == [head, "v1.0"]
    assert repository() == before


@pytest.mark.parametrize("contents", [Contents(ignored=False), Contents(history=False)])
def test_other_copies_have_no_history(repo, contents):
    with scratch_copy(work_tree(tagged(repo)), contents) as scratch:
        assert Sandbox().run(scratch, f"ls .git || ls {repo.root}/.git").status != 0


def test_each_version_has_its_own_modes_and_links(repo):
    def shown(scratch):
        links = {
            path.name: os.readlink(path) for path in scratch.root.iterdir() if path.is_symlink()
        }
        return links, [
            path.name for path in scratch.root.glob("*.sh") if path.stat().st_mode & 0o100
        ]

    repo.write({"old.sh": "", "new.sh": ""})
    (repo.root / "old.sh").chmod(0o755)
    (repo.root / "moved").symlink_to("old.sh")
    (repo.root / "gone").symlink_to("old.sh")
    repo.commit()
    repo.write({"moved": None, "gone": None})
    (repo.root / "old.sh").chmod(0o644)
    (repo.root / "new.sh").chmod(0o755)
    (repo.root / "moved").symlink_to("new.sh")
    (repo.root / "staged").symlink_to("new.sh")
    repo.stage()
    (repo.root / "untracked").symlink_to("new.sh")

    project = Project.find(repo.root)
    staged = {"moved": "new.sh", "staged": "new.sh"}
    with copy_of(repo) as scratch:
        scratch.show(project.at("HEAD"))
        assert shown(scratch) == ({"moved": "old.sh", "gone": "old.sh"}, ["old.sh"])
        scratch.show(project.staged().after)
        assert shown(scratch) == (staged, ["new.sh"])
        scratch.show(project.work_tree())
        assert shown(scratch) == (staged | {"untracked": "new.sh"}, ["new.sh"])


def test_the_index_is_shown_without_files_that_were_never_added(repo):
    repo.commit({"data/a.csv": "", ".gitignore": "*.log\n"})
    repo.write({"data/forgotten.csv": "", "data/built.log": ""})
    with scratch_copy(Project.find(repo.root).staged().after) as scratch:
        assert sorted(os.listdir(scratch.root / "data")) == ["a.csv", "built.log"]


def test_an_old_version_of_a_filtered_file_is_checked_out(repo):
    repo.git("config", "filter.packed.clean", "gzip -n")
    repo.git("config", "filter.packed.smudge", "gzip -d")
    repo.commit({".gitattributes": "*.txt filter=packed\n", "a.txt": "old\n"})
    repo.write({"a.txt": "new\n"})
    with scratch_copy(Project.find(repo.root).at("HEAD")) as scratch:
        assert (scratch.root / "a.txt").read_text() == "old\n"


def test_an_old_version_has_the_commit_that_it_names_of_a_submodule(repo, tmp_path):
    (library := Repo.create(tmp_path / "library")).commit({"lib.txt": "old"})
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", str(library.root), "a/vendor")
    repo.commit()
    Repo(repo.root / "a/vendor").commit({"lib.txt": "new", "later.txt": ""})
    with copy_of(repo) as scratch:
        vendor = Repo(scratch.root / "a/vendor")
        scratch.show(Project.find(repo.root).at("HEAD"))
        assert vendor.contents() == {"lib.txt": b"old"}
        scratch.show(work_tree(repo))
        assert vendor.contents() == {"lib.txt": b"new", "later.txt": b""}
