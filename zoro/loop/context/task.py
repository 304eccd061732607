"""The task as every role is told it."""

from dataclasses import dataclass
from typing import Any

from zoro.agent.excerpts import clipped
from zoro.agent.prompts import Prompts
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.languages.source import Source
from zoro.loop.context.earlier import earlier_run
from zoro.loop.context.selection import FileSelection
from zoro.models.model import ChatMessage


@dataclass(frozen=True)
class TaskDescription:
    log: RunLog
    constraints: tuple[str, ...]
    skills: tuple[Source, ...]
    selection: FileSelection

    def values(self, role: ev.Role, room: int) -> dict[str, Any]:
        """Gives the values of the template task.j2, for a prompt of `room` tokens."""
        request, plan = self.log.started.request, self.log.last(ev.Planned)
        skill_tokens = room // (4 * max(len(self.skills), 1))
        return {
            "need": request.need,
            "repair": request.repair is not None,
            "earlier": earlier_run(self.log, room),
            "answers": users_words(self.log, role),
            "decisions": decisions(self.log),
            "constraints": self.constraints,
            "skills": {skill.path: clipped(skill.text, skill_tokens) for skill in self.skills},
            "rules": self.selection.rules,
            "plan": plan.card if plan else "",
            "must_pass": request.must_pass,
            "allowed": allowed(self.log),
        }


def allowed(log: RunLog) -> tuple[str, ...]:
    return (*log.started.request.allow, *log.allowed)


def typed_words(log: RunLog) -> tuple[str, ...]:
    """Gives all that the user said in the run, without the questions that models wrote."""
    answers = [answer.text for answer in log.all(ev.Answer)]
    return (*answers, *_plan_comments(log), *(message.text for message in log.all(ev.Message)))


def users_words(log: RunLog, *roles: ev.Role) -> tuple[str, ...]:
    """Gives the user's answers, and then the messages that were sent to these roles."""
    words = [f"Q: {answer.question} A: {answer.text}" for answer in log.all(ev.Answer)]
    words += [f"On the plan: {comment}" for comment in _plan_comments(log)]
    for message in log.all(ev.Message):
        if message.role in roles:
            words.append(f"To the {message.role}: {message.text}")
    return tuple(words)


def _plan_comments(log: RunLog) -> list[str]:
    return [decided.text for decided in log.all(ev.Decided) if decided.text]


def decisions(log: RunLog) -> tuple[str, ...]:
    """Gives what earlier runs and this run's disputes have settled."""
    recalled = log.last(ev.Recalled)
    remembered = recalled.memories if recalled else ()
    return (*remembered, *map(decision, log.all(ev.Disputed)))


def decision(dispute: ev.Disputed) -> str:
    outcome = "wrong" if dispute.upheld else "right"
    return f"The test {dispute.test} was ruled {outcome}. {dispute.ruling}".strip()


def opening(prompts: Prompts, template: str, **values: object) -> tuple[ChatMessage, ChatMessage]:
    """Starts a conversation. The template's first paragraph is the system message."""
    system, _, prompt = prompts.render(template, **values).partition("\n\n")
    return ChatMessage("system", system), ChatMessage("user", prompt.lstrip("\n") or system)
