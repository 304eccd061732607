"""What the tests of the review and of the providers share."""

import json
from dataclasses import dataclass, field

import zoro
from zoro.agent.door import behind_door
from zoro.models.model import ChatMessage, ModelReply, ModelRequest
from zoro.policy.model import ModelChoice
from zoro.policy.project import ConfiguredProject
from zoro.review.brief import Brief
from zoro.review.mentor import assess_change
from zoro.testing.testbed import Testbed
from zoro.workspace.project import Project

SHARE = "def share(total, people):\n    return total // people\n"
FAULT = {"path": "bill.py", "line": 2, "quote": "total // people"}
YES = {"major_issues": [], "overall_score": 9}


def objection(issue="share(5, 2) drops a cent", **fields):
    return {"major_issues": [{"issue": issue, **fields}], "overall_score": 3}


def claim(assertion):
    return f"from bill import share\n\n\ndef test_share():\n    assert {assertion}\n"


def hello(**fields):
    return ModelRequest(
        "mentor",
        (ChatMessage("system", "Be brief."), ChatMessage("user", "Say hello, 你好")),
        **fields,
    )


def made_up_token():
    return (
        "gh"
        + "p_"
        + "".join(f"{chr(97 + n * 5 % 26)}{n * 7 % 10}{chr(65 + n * 3 % 26)}" for n in range(12))
    )


def review(repo, model="openai/mentor", **options):
    return zoro.review(cwd=repo.root, model=model, **options)


@dataclass
class Scripted:
    """A reply is text, a dict, an exception, or a function of the prompt. The last repeats."""

    replies: list
    window: int = 128_000
    choice: ModelChoice = field(default_factory=lambda: ModelChoice("openai/scripted"))
    requests: list = field(default_factory=list)

    @property
    def prompts(self):
        return [request.transcript for request in self.requests]

    def complete(self, request):
        self.requests.append(request)
        reply = self.replies.pop(0) if self.replies[1:] else self.replies[0]
        reply = reply(request.messages[-1].content) if callable(reply) else reply
        if isinstance(reply, Exception):
            raise reply
        return ModelReply(reply if isinstance(reply, str) else json.dumps(reply), 100, 10)


def assess(repo, model, sandbox=True, **brief):
    """The mentor alone, without the rules."""
    project = ConfiguredProject.of(Project.find(repo.root))
    model = model if isinstance(model, Scripted) else Scripted([model])
    mentor = behind_door(model, project.privacy)
    with Testbed(project, sandbox) as testbed:
        return assess_change(testbed, project.since("HEAD"), mentor, Brief(**brief))
