import re
from pathlib import Path

import zoro
from tests.support.reviews import YES, Scripted, made_up_token
from zoro.agent.door import behind_door, open_door
from zoro.languages.source import Source
from zoro.models.model import Agent, ChatMessage, ModelRequest
from zoro.policy.model import ModelChoice
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project


class ScriptedAgent(Scripted):
    def edit(self, request, folder):
        return self.complete(request)


def privacy_of(repo):
    return ConfiguredProject.of(Project.find(repo.root)).privacy


def test_only_the_door_opens_a_model():
    package = Path(zoro.__file__).parent
    opening = {
        file.relative_to(package).as_posix()
        for file in package.rglob("*.py")
        if re.search(r"\bopen_model\b|\bprovider_of\(.*\)\.connect\b", file.read_text("utf-8"))
    }
    assert opening == {"agent/door.py", "models/providers.py"}


def test_only_an_agent_cli_is_an_agent_behind_the_door(repo):
    assert isinstance(open_door(ModelChoice("codex/"), privacy_of(repo)), Agent)
    assert not isinstance(open_door(ModelChoice("openai/m"), privacy_of(repo)), Agent)


def test_messages_and_files_are_masked_on_both_ways_in(repo):
    repo.write({".env": "HOST=quill.internal\n"})
    files = [Source(".env", b"A=1"), Source("a.txt", f"{made_up_token()}\r\nkept\r\n".encode())]
    request = ModelRequest("mentor", (ChatMessage("user", "quill.internal?"),), files=lambda: files)
    model = ScriptedAgent([YES])
    door = behind_door(model, privacy_of(repo))
    door.complete(request)
    door.edit(request, repo.root)
    assert len(model.requests) == 2
    for sent in model.requests:
        assert sent.messages[0].content == "**************?"
        assert list(sent.files()) == [Source("a.txt", b"*" * 40 + b"\r\nkept\r\n")]
