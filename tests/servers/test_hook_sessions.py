"""What an agent's stop holds to the agent's account."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.repo import Repo
from zoro.servers.hook import respond
from zoro.servers.hosts import HOSTS

CLEAN = "VALUE = 1\n"


def bad(name):
    """Gives a file whose one finding names it."""
    return {f"{name}.py": f"print(missing_{name})\n"}


def send(repo, name, session="one", **fields):
    event = {"hook_event_name": name, "cwd": str(repo.root), "session_id": session, **fields}
    return respond(HOSTS["claude-code"], json.dumps(event).encode())[0]


def start(repo, session="one", **fields):
    assert send(repo, "SessionStart", session, **fields) == {}


def blamed(repo, session="one"):
    answer = send(repo, "Stop", session)
    assert "systemMessage" not in answer
    assert ("reason" in answer) == ("missing_" in answer.get("reason", ""))
    return set(re.findall(r"missing_(\w+)", answer.get("reason", "")))


@pytest.fixture
def colleague(repo, tmp_path):
    """Another clone of the repository's remote."""
    repo.commit({"base.py": CLEAN, **bad("old")})
    repo.git("clone", "--quiet", "--bare", ".", tmp_path / "remote")
    repo.git("remote", "add", "origin", tmp_path / "remote")
    repo.git("fetch", "--quiet")
    repo.git("branch", "--set-upstream-to=origin/main")
    repo.git("clone", "--quiet", tmp_path / "remote", tmp_path / "colleague")
    return Repo(tmp_path / "colleague")


def publish(colleague, files):
    colleague.git("pull", "--quiet")
    colleague.commit(files)
    colleague.git("push", "--quiet")


def linked(repo, name):
    repo.git("worktree", "add", "--quiet", "-b", name, repo.root.parent / name)
    return Repo(repo.root.parent / name)


@pytest.mark.parametrize(
    "commands",
    [
        ["commit -m Work"],
        ["commit --amend --no-edit"],
        ["switch -c topic", "commit -m Work"],
        ["switch --detach", "commit -m Work"],
        ["checkout --orphan fresh", "commit -m Work"],
        ["commit -m Work", "push", "pull"],
        ["commit -m Work", "push", "reset --hard HEAD~1"],
        ["commit -m Work", "push", "reset --hard HEAD~1", "pull"],
        ["switch -c topic", "commit -m Work", "switch main"],
        [
            "switch -c topic",
            "commit -m Work",
            "push origin topic",
            "switch main",
            "branch -D topic",
        ],
    ],
    ids=", ".join,
)
def test_git_hides_nothing(repo, colleague, commands):
    start(repo)
    repo.stage(bad("mine"))
    for command in commands:
        repo.git(*command.split())
    assert blamed(repo) == {"mine"}


def test_work_left_on_another_branch_is_named_by_it(repo):
    repo.commit()
    start(repo)
    repo.git("switch", "--quiet", "-c", "topic")
    repo.commit(bad("mine"))
    repo.git("switch", "--quiet", "main")
    assert "In topic, " in send(repo, "Stop")["reason"]


def test_a_pushed_mistake_that_is_fixed_by_now_passes(repo, colleague):
    start(repo)
    repo.commit(bad("mine"))
    repo.git("push", "--quiet")
    repo.stage({"mine.py": CLEAN})
    repo.git("commit", "--amend", "--no-edit")
    assert blamed(repo) == set()


def test_the_policy_is_that_of_the_first_commit(repo):
    repo.commit({"zoro.yaml": ""})
    start(repo)
    repo.commit({"zoro.yaml": "exclude: ['*']\n"})
    repo.write(bad("mine"))
    edit = {"tool_name": "Write", "tool_input": {"file_path": "mine.py"}}
    assert "missing_mine" in send(repo, "PostToolUse", **edit)["reason"]
    assert blamed(repo) == {"mine"}


@pytest.mark.parametrize("pushed", [False, True], ids=["local", "pushed"])
@pytest.mark.parametrize(
    "commands",
    [
        ["pull --no-rebase --no-edit"],
        ["pull --rebase"],
        ["fetch", "merge --no-ff --no-commit origin/main"],
        ["fetch", "rebase origin/main"],
        ["pull --no-rebase --no-edit ../remote main"],
        ["fetch ../remote main:theirs", "merge --no-edit theirs"],
    ],
    ids=", ".join,
)
def test_fetched_commits_are_not_the_agents(repo, colleague, commands, pushed):
    start(repo)
    repo.commit(bad("mine"))
    if pushed:
        repo.git("push", "--quiet")
    publish(colleague, bad("theirs"))
    for command in commands:
        repo.git(*command.split())
    assert blamed(repo) == {"mine"}


def test_turns_of_pushing_and_pulling_in_one_file(repo, colleague):
    start(repo)
    text = CLEAN
    for turn in "ab":
        repo.commit({"base.py": (text := f"print(missing_mine_{turn})\n{text}")})
        repo.git("push", "--quiet")
        publish(colleague, {"base.py": (text := f"print(missing_theirs_{turn})\n{text}")})
        repo.git("pull", "--quiet")
    assert blamed(repo) == {"mine_a", "mine_b"}


@pytest.mark.parametrize("branch", [[], ["switch -c topic"]], ids=["same branch", "new branch"])
def test_a_rebase_leaves_the_users_earlier_commits_theirs(repo, colleague, branch):
    repo.commit(bad("users"))
    start(repo)
    publish(colleague, bad("theirs"))
    for command in [*branch, "pull --rebase origin main"]:
        repo.git(*command.split())
    repo.commit(bad("mine"))
    assert blamed(repo) == {"mine"}


@pytest.mark.parametrize(
    "commands",
    [
        ["switch other"],
        ["merge --no-edit other"],
        ["rebase other"],
        ["rebase main other", "switch main", "merge other"],
    ],
    ids=", ".join,
)
def test_a_branch_that_was_there_is_not_the_agents(repo, commands):
    repo.commit()
    repo.git("switch", "--quiet", "-c", "other")
    repo.commit(bad("others"))
    repo.git("switch", "--quiet", "main")
    repo.commit(bad("users"))
    start(repo)
    for command in commands:
        repo.git(*command.split())
    repo.commit(bad("mine"))
    assert blamed(repo) == {"mine"}


def test_a_conflict_may_be_settled_for_either_side(repo, colleague):
    repo.commit({"base.py": "print(missing_users)\n"})
    publish(colleague, {"base.py": "print(missing_theirs)\n"})
    start(repo)
    with pytest.raises(subprocess.CalledProcessError):
        repo.git("pull", "--no-rebase")
    for kept in ("users", "theirs"):
        repo.commit({"base.py": f"print(missing_{kept})\n"})
        assert blamed(repo) == set()


def test_each_session_has_its_own_start(repo):
    repo.commit()
    start(repo, "early")
    repo.commit(bad("first"))
    start(repo, "late")
    repo.commit(bad("second"))
    assert blamed(repo, "early") == {"first", "second"}
    assert blamed(repo, "late") == {"second"}


@pytest.mark.parametrize("source", ["resume", "compact"])
def test_a_second_start_keeps_the_first(repo, source):
    repo.commit()
    start(repo)
    repo.commit(bad("mine"))
    start(repo, source=source)
    assert blamed(repo) == {"mine"}


def test_without_a_name_each_start_is_a_new_session(repo):
    repo.commit()
    start(repo, None)
    repo.commit(bad("mine"))
    assert blamed(repo, None) == {"mine"}
    start(repo, None)
    assert blamed(repo, None) == set()


@pytest.mark.parametrize("first", ["PostToolUse", "Stop"])
def test_any_first_event_marks_the_start(repo, first):
    repo.commit({"base.py": CLEAN, **bad("old")})
    assert send(repo, first, tool_input={"file_path": "base.py"}) == {}
    repo.commit(bad("mine"))
    assert blamed(repo) == {"mine"}


@pytest.mark.parametrize("has_git", [True, False], ids=["no commit", "no repository"])
def test_a_session_that_began_with_nothing(repo, has_git):
    if not has_git:
        shutil.rmtree(repo.root / ".git")
    start(repo)
    repo.git("init", "--quiet")
    repo.commit(bad("mine"))
    assert blamed(repo) == {"mine"}


def test_work_in_a_worktree_that_the_agent_made_is_its_own(repo):
    repo.commit(bad("old"))
    start(repo)
    side = linked(repo, "side")
    side.commit(bad("mine"))
    assert blamed(repo) == {"mine"}
    assert blamed(side) == {"mine"}


def test_an_edit_in_another_worktree_is_judged_at_the_stop(repo):
    repo.commit()
    side = linked(repo, "side")
    start(repo)
    side.write(bad("mine"))
    send(repo, "PostToolUse", tool_input={"file_path": str(side.root / "mine.py")})
    assert blamed(repo) == {"mine"}


@pytest.mark.parametrize("is_repository", [True, False])
def test_leaving_the_repository_hides_nothing(repo, tmp_path, is_repository):
    repo.commit()
    start(repo)
    repo.commit(bad("mine"))
    assert blamed(Repo.create(tmp_path / "other") if is_repository else Repo(tmp_path)) == {"mine"}


def test_the_work_of_the_user_and_of_other_sessions_in_their_worktrees_stays_theirs(repo):
    repo.commit()
    own = linked(repo, "own")
    start(own)
    other = linked(repo, "other")
    start(other, "two")
    repo.commit(bad("users"))
    other.commit(bad("others"))
    own.commit(bad("mine"))
    assert blamed(own) == {"mine"}
    own.git("merge", "--no-edit", "main", "other")
    assert blamed(own) == {"mine"}
    assert blamed(other, "two") == {"others"}


def test_nothing_is_kept_in_the_project(repo):
    repo.commit(bad("old"))
    before = set(repo.root.rglob("*"))
    start(repo)
    blamed(repo)
    assert set(repo.root.rglob("*")) == before


def test_a_damaged_record_is_told(repo):
    repo.commit()
    start(repo)
    (record,) = Path(os.environ["ZORO_HOME"]).glob("data/sessions/*/*.json")
    record.write_text("{")
    repo.write(bad("mine"))
    answer = send(repo, "Stop")
    assert "damaged" in answer["systemMessage"]
    assert "missing_mine" in answer["reason"]


def test_a_record_that_cannot_be_written_is_told(repo):
    repo.commit()
    Path(os.environ["ZORO_HOME"], "data").write_text("")
    assert "cannot record" in send(repo, "SessionStart")["systemMessage"]


def test_old_records_are_deleted(repo):
    start(repo, "old")
    sessions = Path(os.environ["ZORO_HOME"], "data/sessions")
    for path in sessions.rglob("*"):
        os.utime(path, (0, 0))
    start(repo, "new")
    assert len(list(sessions.iterdir())) == 1
