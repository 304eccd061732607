"""Messages, follow-ups, resuming with changes, and applying to a project that has moved on."""

import json

import pytest

from tests.support.chat_server import APPROVAL, Raw
from tests.support.loops import edit, ending, events, file, objection
from tests.support.notes import BARE, NEED, THREE, TWO, generate, resume, summary
from zoro.api.generating import start
from zoro.api.runs import Runs
from zoro.cli.dispatch import dispatch
from zoro.core.errors import UsageError
from zoro.history import events as ev
from zoro.loop.run.rejudging import NoLongerPasses
from zoro.loop.session import Front
from zoro.workspace.writer import Conflict

WRONG = objection("It must be two", path="note")


@pytest.fixture(autouse=True)
def project(repo, chat, monkeypatch):
    repo.commit({"zoro.yaml": BARE})
    chat.says("executor", TWO)
    chat.says("mentor", APPROVAL)
    monkeypatch.chdir(repo.root)
    monkeypatch.setattr("signal.signal", lambda *handler: None)


def send(role, text):
    with Runs() as runs:
        runs.send(runs.log().id, role, text)


@pytest.mark.parametrize(("reply", "written"), [(THREE, "three\n"), ("It is fine.", "two\n")])
def test_a_message_in_the_last_review_reaches_the_executor(repo, chat, reply, written):
    chat.says("executor", TWO, reply)
    chat.says("mentor", lambda request: send("executor", "Rather three") or APPROVAL, APPROVAL)
    assert ending(generate(repo, max_rounds=1)) == ("passed", 1)
    assert "The user has just written: Rather three" in chat.prompts("executor")[1]
    assert "Rather three" in chat.prompts("mentor")[1]
    assert repo.read("note") == written
    assert summary(repo).unread == 0


def test_a_message_in_the_last_review_reaches_the_mentor(repo, chat):
    chat.says("mentor", lambda request: send("mentor", "Be strict") or APPROVAL, WRONG)
    assert generate(repo, max_rounds=1).verdict == "fail"
    assert "Be strict" in chat.prompts("mentor")[1]
    assert len(chat.prompts("executor")) == 1


def test_a_message_that_nobody_would_read_is_refused(repo):
    refused = []

    class Late(Front):
        def show(self, log, entry):
            if isinstance(entry.event, ev.RoundEnded):
                for role in ("executor", "mentor"):
                    with pytest.raises(UsageError) as error:
                        send(role, "Wait")
                    refused.append(str(error.value))

    assert start(ev.RunRequest(need=NEED, review=False), repo.root, Late()).verdict == "pass"
    assert "nobody would read" in refused[0]
    assert "one of these roles: executor" in refused[1]


def test_a_follow_up_shows_both_roles_the_earlier_runs(repo, chat):
    suggests = {**APPROVAL, "minor_suggestions": [{"path": "note", "suggestion": "Use digits"}]}
    chat.says("executor", "ASK: In English?", TWO, file("note", "2\n"), THREE)
    chat.says("mentor", suggests, APPROVAL)
    generate(repo)
    first = resume(repo, text="Plain English")
    assert dispatch(["generate", "--continue", "Do as suggested"]) == 0
    assert summary(repo).continues == first.run.id
    for prompt in (chat.prompts("executor")[-1], chat.prompts("mentor")[-1]):
        told = (NEED, "+two", "Plain English", "Use digits", "which is in the project")
        assert [words for words in told if words not in prompt] == []
    assert generate(repo, "One more", continues=True).verdict == "pass"
    assert f"- {NEED}\n- Do as suggested" in chat.prompts("executor")[-1]


def test_a_follow_up_of_a_failed_run_has_its_models_and_open_issues(repo, chat):
    repo.commit({"zoro.yaml": "extends: []\n"})
    chat.says("executor", THREE, TWO)
    chat.says("mentor", WRONG, APPROVAL)
    failed = generate(repo, executor="openai/executor", mentor="openai/mentor", max_rounds=1)
    report = generate(repo, "Try again", continues=failed.run.id[:4])
    assert "It must be two" in chat.prompts("executor")[1]
    assert "NOT in the project" in chat.prompts("executor")[1]
    assert any("is not in your files" in note for note in report.notes)


@pytest.mark.parametrize(
    ("dry_run", "now", "written"),
    [(False, None, False), (False, "two!\n", True), (True, "two\n", True), (True, "one\n", False)],
)
def test_a_follow_up_looks_for_the_earlier_change_in_the_files(repo, dry_run, now, written):
    generate(repo, dry_run=dry_run)
    (repo.root / "note").unlink(missing_ok=True)
    if now:
        (repo.root / "note").write_text(now)
    generate(repo, continues=True, max_rounds=1)
    assert events(repo, ev.Continued)[0].written == written


def test_there_must_be_a_run_to_continue(repo):
    with pytest.raises(UsageError, match="no runs yet"):
        generate(repo, continues=True)


def test_the_wait_of_a_retried_call_is_stored(repo, chat):
    chat.says("executor", Raw(503), TWO)
    chat.says("mentor", Raw(503), APPROVAL)
    assert generate(repo).verdict == "pass"
    assert [retry.role for retry in events(repo, ev.Retrying)] == ["executor", "mentor"]


def test_a_wrong_model_name_is_put_right_on_resuming(repo, chat):
    assert generate(repo, mentor="openai/nothing").run.stop_reason == "model-error"
    with pytest.raises(UsageError, match="opnai"):
        resume(repo, mentor="opnai/mentor")
    assert dispatch(["runs", "resume", "--mentor", "openai/mentor"]) == 0
    assert summary(repo).models["mentor"] == "openai/mentor"
    assert len(chat.prompts("executor")) == 1


def test_a_failed_run_gets_more_rounds(repo, chat):
    chat.says("executor", THREE, TWO)
    chat.says("mentor", WRONG, APPROVAL)
    generate(repo, max_rounds=1)
    with pytest.raises(UsageError, match="must be higher"):
        resume(repo, max_rounds=1)
    assert ending(resume(repo, max_rounds=2)) == ("passed", 2)


@pytest.mark.parametrize(("max_rounds", "stop"), [(1, "rounds"), (3, "stalled")])
def test_another_executor_takes_over_a_failed_run(repo, chat, max_rounds, stop):
    chat.says("executor", THREE)
    chat.says("better", TWO)
    chat.says("mentor", WRONG, APPROVAL)
    assert generate(repo, max_rounds=max_rounds).run.stop_reason == stop
    assert ending(resume(repo, executor="openai/better")) == ("passed", 2)
    assert "It must be two" in chat.prompts("better")[0]


def test_only_another_mentor_judges_a_rejected_candidate_again(repo, chat):
    chat.says("mentor", WRONG)
    chat.says("fairer", APPROVAL)
    generate(repo, max_rounds=1)
    with pytest.raises(UsageError, match="cannot be resumed"):
        resume(repo, mentor="openai/mentor")
    assert ending(resume(repo, mentor="openai/fairer")) == ("passed", 1)
    assert len(chat.prompts("executor")) == 1


def test_a_run_goes_on_once_its_budget_is_raised(repo):
    repo.commit({"zoro.yaml": BARE + "generate: {token_budget: 1}\n"})
    assert generate(repo).run.stop_reason == "budget"
    with pytest.raises(UsageError, match="is raised"):
        resume(repo)
    repo.commit({"zoro.yaml": BARE})
    assert resume(repo).verdict == "pass"


def test_a_dismissed_run_is_not_unfinished(repo):
    older, newer = (generate(repo, executor="openai/nothing").run.id for _ in range(2))
    with Runs() as runs:
        assert [run.id for run in runs.unfinished()] == [newer, older]
        assert dispatch(["runs", "dismiss", newer]) == 0
        assert [run.id for run in runs.unfinished()] == [older]
        runs.resume(newer)
        assert not runs.log(newer).summary.dismissed


def test_a_review_judges_the_users_change_with_no_executor(repo, chat):
    repo.commit({"zoro.yaml": "extends: []\nmodels: {mentor: openai/mentor}\n"})
    repo.write({"note": "three\n"})
    chat.says("mentor", WRONG)
    report = start(ev.RunRequest(need="", repair=ev.RepairScope(), review_only=True), repo.root)
    assert ending(report) == ("rounds", 0)
    assert "+three" in events(repo, ev.Candidate)[0].whole_diff
    assert not summary(repo).retryable


class TestApply:
    LINES = "a\nb\nc\nd\ne\n"

    @pytest.fixture(autouse=True)
    def passed(self, repo, chat, project):
        policy = BARE + "tests: {command: '! (grep -q B list && test -f clash)'}\n"
        repo.commit({"zoro.yaml": policy, "list": self.LINES})
        chat.says("executor", edit("list", "b", "B"))
        assert generate(repo, dry_run=True, review=False).verdict == "pass"

    def test_an_unchanged_project_is_not_judged_again(self, repo):
        assert dispatch(["runs", "apply"]) == 0
        assert events(repo, ev.Rejudged) == []

    def test_edits_are_merged_and_judged(self, repo):
        repo.write({"list": self.LINES + "f\n"})
        with Runs() as runs:
            assert runs.apply() == ["list"]
            assert repo.read("list") == "a\nB\nc\nd\ne\nf\n"
            runs.undo()
        assert repo.read("list") == self.LINES + "f\n"
        assert events(repo, ev.Rejudged)[0].report.verdict == "pass"

    def test_nothing_is_written_on_a_failure_or_a_clash(self, repo, capsys):
        repo.write({"clash": ""})
        with Runs() as runs, pytest.raises(NoLongerPasses, match="The test command fails"):
            runs.apply()
        assert dispatch(["runs", "apply", "--format", "json"]) == 1
        assert json.loads(capsys.readouterr().out)["verdict"] == "fail"
        assert repo.read("list") == self.LINES
        repo.write({"list": "mine\n"})
        with Runs() as runs, pytest.raises(Conflict):
            runs.apply()
