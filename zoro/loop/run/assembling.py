"""Makes the parts of a run, gives each what it uses, and sets them to work in order."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from zoro.agent.copies import ModelCopy
from zoro.agent.door import open_door
from zoro.agent.prompts import Prompts
from zoro.agent.visibility import read_skills
from zoro.engine.gate import Gate
from zoro.history import events as ev
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.candidate.proposals import Editor
from zoro.loop.context.briefing import Briefer
from zoro.loop.context.named_files import left_alone
from zoro.loop.context.selection import FileSelection
from zoro.loop.context.task import TaskDescription
from zoro.loop.roles.disputes import Disputes
from zoro.loop.roles.executor import Executor
from zoro.loop.roles.mentor import Mentor
from zoro.loop.roles.planning import Planner
from zoro.loop.roles.recording import RecordedModel
from zoro.loop.roles.submitting import Submitter
from zoro.loop.roles.tasks import Tasks
from zoro.loop.roles.tester import Tester
from zoro.loop.run import starting
from zoro.loop.run.applying import apply_passed
from zoro.loop.run.configuring import choose_models
from zoro.loop.run.continuing import search_text, take_up_earlier_run
from zoro.loop.run.judging import RoundJudge
from zoro.loop.run.repairing import repair_notes
from zoro.loop.run.rounds import run_rounds
from zoro.loop.run.testing import CandidateTests
from zoro.loop.session import Session
from zoro.models.choosing import pairing_notes
from zoro.models.model import ModelError, Subject
from zoro.models.providers import lacks
from zoro.policy.project import ConfiguredProject
from zoro.testing.testbed import Testbed


def open_models(session: Session, project: ConfiguredProject) -> dict[ev.Role, RecordedModel]:
    choices = choose_models(session.request, project)
    for choice in choices.values():
        if missing := lacks(choice):
            raise ModelError(missing)
    if "mentor" in choices and "executor" in choices:
        for note in pairing_notes(choices["executor"], choices["mentor"]):
            session.note(note)
    opened = {choice: open_door(choice, project.privacy) for choice in set(choices.values())}
    prompts, subject = Prompts(project), Subject(f"run {session.log.id}", project.root)
    return {
        role: RecordedModel(opened[choice], role, session, prompts, subject)
        for role, choice in choices.items()
    }


def work(
    session: Session,
    project: ConfiguredProject,
    testbed: Testbed,
    models: Mapping[ev.Role, RecordedModel],
) -> None:
    """Returns once a candidate has passed and is written. Any other end is an exception."""
    log, request, policy = session.log, session.request, project.policy()
    gate, prompts = Gate(project), Prompts(project)
    skills = read_skills(project, request.skills)
    candidate = CandidateFiles(project, request.repair)
    editor = Editor(project, candidate, log)
    take_up_earlier_run(session, project)
    selection = FileSelection(project, candidate, search_text(log))
    task = TaskDescription(log, policy.context.constraints, skills, selection)
    tests = CandidateTests(session, project, testbed, candidate)
    task_key = partial(starting.task_key, request, candidate, policy, skills)

    starting.restore_candidate(session, candidate, project.root)
    starting.recall_memories(session)
    tests.require()
    if not (
        starting.has_begun(log)
        or starting.reuse_candidate(session, candidate, project.root, task_key())
    ):
        if request.plan and not log.last(ev.Planned):
            Planner(session, models["executor"], models["mentor"], task, selection, prompts).plan()
        if request.tester and not log.last(ev.TestsWritten):
            model = models["tester"]
            tester = Tester(
                session, project, gate, model, candidate, editor, task, selection, prompts
            )
            tester.write_tests()
        if request.repair:
            starting.start_repair(session, candidate)

    executor = None
    if not request.review_only:
        tasks = policy.generate.tasks
        executor = Executor(
            session=session,
            project=project,
            model=models["executor"],
            candidate=candidate,
            briefer=Briefer(log, candidate, task, selection, prompts, project.privacy, tasks),
            editor=editor,
            submitter=Submitter(session, project, candidate, editor, Tasks(session, testbed)),
            disputes=Disputes(session, models.get("mentor"), task, candidate),
            copy=ModelCopy(testbed),
            prompts=prompts,
        )
    users_gate = Gate(ConfiguredProject.of(project, replace(project.options, agent=False)))
    mentor = Mentor(session, testbed, models["mentor"], skills) if request.review else None
    unchanged = partial(_named_and_unchanged, request, candidate, editor)
    judge = RoundJudge(session, project, candidate, gate, users_gate, tests, mentor, unchanged)

    def pass_keys() -> tuple[str, str]:
        return task_key(), starting.project_key(candidate.work_tree, policy)

    run_rounds(session, candidate, executor, judge, pass_keys)

    if names := unchanged():
        session.note(f"The need names {', '.join(names)}, which the change leaves alone.")
    if request.repair:
        for note in repair_notes(request.repair, project, candidate, judge.users_change):
            session.note(note)
    apply_passed(session, project, candidate.draft)


def _named_and_unchanged(
    request: ev.RunRequest, candidate: CandidateFiles, editor: Editor
) -> list[str]:
    protected = editor.protected_paths()
    goals = {name.partition("::")[0] for name in request.must_pass}

    def is_editable(path: str) -> bool:
        is_goal = any(f"/{path}".endswith(f"/{goal}") for goal in goals)
        return not (is_goal or protected.path_refusal(path))

    return left_alone(request.need, candidate.start.ids, candidate.change.paths, is_editable)
