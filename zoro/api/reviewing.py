"""The rules, the tests and the behaviour, then the mentor."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

from zoro.agent.door import open_door
from zoro.agent.visibility import read_skills
from zoro.api.verifying import Behaviour, judge_scope, plan_tests, verify_change
from zoro.core.errors import UsageError
from zoro.core.finding import Severity
from zoro.core.report import Report
from zoro.models.choosing import ModelFlags, choose_model
from zoro.models.model import Listener, ignore
from zoro.policy.model import BlockOn
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.review.brief import Brief
from zoro.review.ledger import Ledger
from zoro.review.sequel import EarlierReviews
from zoro.review.stage import review_stage
from zoro.testing.plan import TestPlan
from zoro.workspace.change import Change
from zoro.workspace.project import StrPath
from zoro.workspace.scope import Scope


@dataclass(frozen=True, kw_only=True)
class ReviewOptions:
    need: str = ""
    need_is_typed: bool = True
    model: str | None = None
    mentor: str | None = None
    block_on: BlockOn | None = None
    skills: Sequence[StrPath] = ()
    sandbox: bool = True
    same_behaviour: bool = False
    listen: Listener = ignore
    # What the earlier reviews of a pull request left. With None, this machine's ledger serves.
    earlier: EarlierReviews | None = None

    @property
    def flags(self) -> ModelFlags:
        return ModelFlags(model=self.model, mentor=self.mentor)


def review(
    paths: StrPath | Iterable[StrPath] = (),
    *,
    need: str = "",
    staged: bool = False,
    base: str | None = None,
    head: str | None = None,
    tests: bool = True,
    all_tests: bool = False,
    mutate: bool = False,
    same_behaviour: bool = False,
    model: str | None = None,
    mentor: str | None = None,
    block_on: BlockOn | None = None,
    skills: StrPath | Iterable[StrPath] = (),
    sandbox: bool = True,
    cwd: StrPath | None = None,
    fail_on: Severity = "error",
    config: StrPath | None = None,
    python: StrPath | None = None,
    policy_from: str | None = None,
    cache: bool = True,
) -> Report:
    """Verifies and reviews the work tree against HEAD, or another scope.

    Raises UsageError for a bad policy, or when no model is chosen.
    """
    plan = plan_tests(tests, all_tests, mutate)
    guides = (skills,) if isinstance(skills, str | os.PathLike) else tuple(skills)
    options = ReviewOptions(
        need=need,
        model=model,
        mentor=mentor,
        block_on=block_on,
        skills=guides,
        sandbox=sandbox,
        same_behaviour=same_behaviour,
    )
    return judge_scope(
        Scope.of(paths, staged, base, head),
        GateOptions(
            fail_on=fail_on, config=config, python=python, policy_from=policy_from, cache=cache
        ),
        partial(verify_and_review, plan=plan, options=options),
        cwd,
    )


def verify_and_review(
    project: ConfiguredProject, change: Change, plan: TestPlan | None, options: ReviewOptions
) -> Report:
    """Opens the model first, so that a wrong choice is told before the tests take their time."""
    if options.block_on not in (None, *get_args(BlockOn)):
        raise UsageError(f"block_on is claimed or reproduced, not {options.block_on}")
    behaviour: Behaviour = "same" if options.same_behaviour else "compare"
    verify = partial(
        verify_change, project, change, plan, sandbox=options.sandbox, behaviour=behaviour
    )
    index, count = project.options.shard or (1, 1)
    if index > 1:
        return verify(no_review=f"it runs in shard 1/{count}")
    mentor = open_door(choose_model("mentor", project, options.flags), project.privacy)
    ledger = Ledger(project)
    earlier = options.earlier or EarlierReviews(dismissals=ledger.dismissals)
    brief = Brief(
        need=options.need.strip(),
        need_is_typed=options.need_is_typed,
        skills=read_skills(project, options.skills, change.paths),
        block_on=options.block_on,
        fix_plan=plan and replace(plan, everything=False, mutate=False),
    )
    stage = partial(review_stage, model=mentor, brief=brief, earlier=earlier, listen=options.listen)
    report = verify(review=stage)
    ledger.remember(report.findings)
    return report
