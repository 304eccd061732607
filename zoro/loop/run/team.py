"""The roles of a run, and the task as each is told it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from zoro.agent.excerpts import clipped
from zoro.history import events as ev
from zoro.loop.candidate.bench import Bench
from zoro.loop.context.selection import Context
from zoro.loop.run.recording import Recorded
from zoro.loop.run.session import Session
from zoro.loop.run.suite import Suite


@dataclass(frozen=True)
class Team:
    session: Session
    bench: Bench
    context: Context
    suite: Suite
    models: Mapping[str, Recorded]  # by role

    @property
    def executor(self) -> Recorded:
        return self.models["executor"]

    @property
    def decisions(self) -> tuple[str, ...]:
        """What earlier runs and this run's disputes have settled."""
        return (*self.session.remembered, *map(decision, self.session.log.all(ev.Disputed)))

    def task(self, room: int, role: ev.Role) -> dict[str, Any]:
        """The values of the template task.j2."""
        session = self.session
        plan = session.log.last(ev.Planned)
        return {
            "need": session.request.need,
            "repair": session.request.repair is not None,
            "answers": (*session.answers, *session.messages(role)),
            "decisions": self.decisions,
            "constraints": session.policy.context.constraints,
            "skills": {
                skill.path: clipped(skill.text, room // (4 * len(session.skills)))
                for skill in session.skills
            },
            "rules": self.context.rules,
            "plan": plan.card if plan else "",
            "must_pass": session.request.must_pass,
            "allowed": session.request.allow,
        }


def decision(dispute: ev.Disputed) -> str:
    return f"The test {dispute.test} was ruled {'wrong' if dispute.upheld else 'right'}. {dispute.ruling}".strip()
