import re

import pytest

from tests.support.manual import examples, page
from zoro.models.choosing import choose_model
from zoro.models.providers import PROVIDERS
from zoro.policy.project import ConfiguredProject


def test_the_policy_example_chooses_three_models(repo):
    (policy,) = examples("models.md", "yaml")
    repo.write({"zoro.yaml": policy})
    project = ConfiguredProject.find(repo.root)
    chosen = [choose_model(role, project) for role in ("executor", "mentor", "tester")]
    assert [(choice.model, choice.effort) for choice in chosen] == [
        ("ollama/qwen3-coder", None),
        ("openai/gpt-5", "high"),
        ("claude-code/sonnet", None),
    ]


@pytest.mark.parametrize("provider", PROVIDERS)
def test_every_provider_has_a_row(provider):
    assert re.search(rf"^\|[^|]*`{provider}/", page("models.md"), re.MULTILINE)
