import pytest

from zoro.core.errors import UsageError
from zoro.models.choosing import ModelFlags, choose_model, model_lacks, pairing_notes
from zoro.models.providers import PROVIDERS, open_model
from zoro.policy.model import ModelChoice
from zoro.policy.project import ConfiguredProject

POLICY = """
    models:
      executor: ollama/writer
      mentor:
        model: openai/judge
        base_url: https://llm.example.com/v1
        api_key_env: HOUSE_KEY
        effort: high
"""


def project(repo, folder="."):
    return ConfiguredProject.find(repo.root / folder)


def chosen(repo, role, **flags):
    return choose_model(role, project(repo), ModelFlags(**flags))


def test_flags_come_before_the_variable_and_the_variable_before_the_policy(repo, monkeypatch):
    repo.write({"zoro.yaml": POLICY})
    assert chosen(repo, "executor").model == "ollama/writer"
    monkeypatch.setenv("ZORO_MODEL", "codex/a")
    assert chosen(repo, "executor").model == "codex/a"
    assert chosen(repo, "executor", model="codex/b", mentor="codex/c").model == "codex/b"
    assert chosen(repo, "mentor", model="codex/b", mentor="codex/c") == ModelChoice("codex/c")


def test_the_tester_is_the_mentor_unless_it_is_named(repo):
    repo.write({"zoro.yaml": POLICY})
    assert chosen(repo, "tester") == chosen(repo, "mentor")
    assert chosen(repo, "tester", mentor="codex/c").model == "codex/c"
    repo.write({"zoro.yaml": POLICY + "      tester: ollama/tester\n"})
    assert chosen(repo, "tester", mentor="codex/c").model == "ollama/tester"


def test_another_model_of_the_provider_stays_on_the_projects_server(repo):
    repo.write({"zoro.yaml": POLICY})
    assert chosen(repo, "mentor", model="openai/judge").effort == "high"
    expected = ModelChoice("openai/other", "https://llm.example.com/v1", "HOUSE_KEY")
    assert chosen(repo, "mentor", model="openai/other") == expected


@pytest.mark.parametrize(
    ("name", "words"),
    [
        (None, "--model local/"),
        ("olama/x", "Did you mean `ollama`"),
        ("gpt-5", "PROVIDER/NAME"),
        ("mailbox/", "FOLDER"),
    ],
)
def test_no_model_or_a_wrong_name_is_a_usage_error(repo, name, words):
    with pytest.raises(UsageError, match=words):
        chosen(repo, "mentor", model=name)


def test_a_folder_runs_from_where_it_was_written(repo):
    repo.write({"zoro.yaml": "models: {mentor: mailbox/post}\n", "app/a.py": ""})
    assert choose_model("mentor", project(repo, "app")).model == f"mailbox/{repo.root}/post"
    flags = ModelFlags(model="mailbox/post")
    assert (
        choose_model("mentor", project(repo, "app"), flags).model == f"mailbox/{repo.root}/app/post"
    )


def test_what_is_lacking_is_named(repo, monkeypatch):
    assert "--model" in model_lacks("mentor", project(repo))
    repo.write({"zoro.yaml": POLICY})
    assert "Set HOUSE_KEY" in model_lacks("mentor", project(repo))
    monkeypatch.setenv("HOUSE_KEY", "anything")
    assert model_lacks("mentor", project(repo)) is None


def test_one_model_in_both_roles_is_noted():
    assert "gains little" in pairing_notes(ModelChoice("ollama/a"), ModelChoice("ollama/a"))[0]
    assert pairing_notes(ModelChoice("ollama/a"), ModelChoice("ollama/b")) == ()


@pytest.mark.parametrize("provider", PROVIDERS)
def test_opening_a_model_reaches_nothing(provider):
    assert open_model(ModelChoice(f"{provider}/name")).choice.model == f"{provider}/name"


@pytest.mark.parametrize(
    ("written", "named", "key"),
    [("bedrock/a", "b", None), ("a", "vertex/b", None), ("bedrock/a", "bedrock/b", "HOUSE_KEY")],
)
def test_a_key_does_not_follow_to_another_cloud(repo, written, named, key):
    mentor = f"{{model: anthropic/{written}, api_key_env: HOUSE_KEY}}"
    repo.write({"zoro.yaml": f"models: {{mentor: {mentor}}}\n"})
    assert chosen(repo, "mentor", model=f"anthropic/{named}").api_key_env == key


@pytest.mark.parametrize("setting", ["base_url: https://example.com", "api_key_env: HOUSE_KEY"])
def test_an_agent_cli_refuses_a_gateway_that_it_would_not_use(repo, setting):
    repo.write({"zoro.yaml": f"models:\n  mentor:\n    model: codex/a\n    {setting}\n"})
    with pytest.raises(UsageError, match="that program's user settings"):
        chosen(repo, "mentor")
