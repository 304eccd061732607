import json
import re
import runpy
from pathlib import Path

import jsonschema
import pytest
import yaml

from zoro.policy.layers import PACKS
from zoro.policy.names import GATE_RULES
from zoro.review.opinion import CATEGORIES

DOCS = Path(__file__).parents[2] / "docs"
PAGES = runpy.run_path(str(DOCS / "generate.py"))["PAGES"]
SCHEMA = jsonschema.Draft202012Validator(json.loads((DOCS / "zoro.schema.json").read_text("utf-8")))
POLICIES = [
    policy
    for page in ("policy.md", "writing-rules.md", "tests.md", "coverage.md", "runners.md")
    for policy in re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
]
WITH_RULES = [text for text in POLICIES if "project_rules" in text]


@pytest.mark.parametrize("name", PAGES)
def test_a_generated_page_has_not_drifted(name):
    assert (DOCS / name).read_text("utf-8") == PAGES[name](), "Run: python docs/generate.py"


@pytest.mark.parametrize(
    "text",
    [
        *POLICIES,
        *(pack.read_text() for pack in PACKS.values()),
        "exclude: a\ntests:\nseverity: {a: ERROR}\nmodels: {mentor: openai/a}",
    ],
    ids=lambda text: text[:20],
)
def test_the_schema_accepts_what_the_loader_does(text):
    SCHEMA.check_schema(SCHEMA.schema)
    assert [error.message for error in SCHEMA.iter_errors(yaml.safe_load(text))] == []


@pytest.mark.parametrize(
    "text",
    [
        "exlude: a",
        "severity: {a: loud}",
        "tests: {timeout: 0}",
        "project_rules: {security: [{pattern: a}]}",
    ],
)
def test_the_schema_refuses_mistakes(text):
    assert not SCHEMA.is_valid(yaml.safe_load(text))


@pytest.mark.parametrize("text", WITH_RULES, ids=range(len(WITH_RULES)))
def test_the_manuals_policies_pass_their_examples(repo, text):
    repo.write({"zoro.yaml": text})
    ran = repo.zoro("rules", "test")
    assert ran.status == 0
    assert "examples passed" in ran.stdout


def test_the_policy_can_name_every_category_of_a_review():
    assert {f"review/{category}" for category in CATEGORIES} <= set(GATE_RULES)
