"""Makes the parts of a run, gives each what it uses, and sets them to work in order."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from zoro.agent.copies import ModelCopy
from zoro.agent.door import open_door
from zoro.agent.prompts import Prompts
from zoro.agent.visibility import read_skills
from zoro.core.errors import UsageError
from zoro.core.globs import Globs
from zoro.engine.gate import Gate
from zoro.history import events as ev
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.candidate.proposals import Editor
from zoro.loop.context.briefing import Briefer
from zoro.loop.context.selection import FileSelection
from zoro.loop.context.task import TaskDescription
from zoro.loop.roles.disputes import Disputes
from zoro.loop.roles.executor import Executor
from zoro.loop.roles.mentor import Mentor
from zoro.loop.roles.planning import Planner
from zoro.loop.roles.recording import RecordedModel
from zoro.loop.roles.tester import Tester
from zoro.loop.run import starting
from zoro.loop.run.allowing import from_the_root
from zoro.loop.run.applying import apply_passed
from zoro.loop.run.judging import RoundJudge
from zoro.loop.run.repairing import repair_notes
from zoro.loop.run.rounds import run_rounds
from zoro.loop.run.testing import CandidateTests
from zoro.loop.session import Session
from zoro.models.choosing import ModelFlags, choose_model, pairing_notes
from zoro.models.model import ModelError, Subject
from zoro.models.providers import lacks
from zoro.policy.model import ModelChoice
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.testing.testbed import Testbed
from zoro.workspace.project import Project


def open_project(
    request: ev.RunRequest, folder: str | Path, allowed_later: Iterable[str] = ()
) -> ConfiguredProject:
    """Gives the project as it is set up to judge a model's work."""
    project = Project.find(folder)
    names = (*from_the_root(project, request.allow), *allowed_later)
    patterns = (f"/{path}".replace("[", "[[]") for path in names if "::" not in path)
    try:
        allow = Globs.of(patterns)
    except ValueError as error:
        raise UsageError(f"--allow: {error}") from error
    options = GateOptions(
        agent=True,
        allow=allow,
        fail_on=request.fail_on,
        config=request.config,
        python=request.python,
        policy_from=request.policy_from,
        cache=request.cache,
    )
    return ConfiguredProject.of(project, options)


def choose_models(request: ev.RunRequest, project: ConfiguredProject) -> dict[ev.Role, ModelChoice]:
    """Gives the model of each role that takes part."""
    roles: list[ev.Role] = ["executor"]
    if request.review or request.plan or request.tester:
        roles.append("mentor")
    if request.tester:
        roles.append("tester")
    flags = ModelFlags(executor=request.executor, mentor=request.mentor)
    choices = {}
    for role in roles:
        choice = choose_model(role, project, flags)
        choices[role] = replace(choice, effort=request.efforts.get(role) or choice.effort)
    return choices


def open_models(session: Session, project: ConfiguredProject) -> dict[ev.Role, RecordedModel]:
    choices = choose_models(session.request, project)
    for choice in choices.values():
        if missing := lacks(choice):
            raise ModelError(missing)
    if "mentor" in choices:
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
    selection = FileSelection(project, candidate, request.need)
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

    executor = Executor(
        session=session,
        project=project,
        model=models["executor"],
        candidate=candidate,
        briefer=Briefer(log, candidate, task, selection, prompts, project.privacy),
        editor=editor,
        disputes=Disputes(session, models.get("mentor"), task, candidate),
        copy=ModelCopy(testbed),
        prompts=prompts,
    )
    users_gate = Gate(ConfiguredProject.of(project, replace(project.options, agent=False)))
    mentor = Mentor(session, testbed, models["mentor"], skills) if request.review else None
    judge = RoundJudge(session, project, candidate, gate, users_gate, tests, mentor)
    run_rounds(session, candidate, executor, judge, task_key)

    if request.repair:
        for note in repair_notes(request.repair, project, candidate, judge.users_change):
            session.note(note)
    apply_passed(session, project, candidate.draft)
