"""A review proves a bug, and tries its fix, in the project's own runner."""

import pytest

from tests.support.counterexamples import SAMPLES
from tests.support.reviews import objection, review
from tests.support.sandboxed import needs_node
from tests.support.toolchains import needs_go

POLICY = "project_rules: {code_style: [{linter: go-vet, severity: off}]}\n"


@pytest.mark.parametrize(
    ("runner", "told"),
    [
        ("Django", "manage.py test"),
        pytest.param("Vitest", "src/counterexample.test.ts", marks=needs_node),
        pytest.param("Jest", "test/counterexample.spec.js", marks=needs_node),
        pytest.param("go test", "pages/counterexample_test.go", marks=needs_go),
    ],
)
def test_a_regression_is_reproduced(repo, chat, runner, told):
    sample = SAMPLES[runner]
    repo.write({"zoro.yaml": POLICY})
    sample.commit(repo)
    sample.plant_bug(repo)
    before = repo.git("status", "--short")
    issue = objection(
        "A full page counts twice",
        path=sample.path,
        quote=sample.wrong,
        counterexample=sample.asserting(10, 2),
        sample_fix=sample.right,
    )
    chat.says("mentor", issue)

    report = review(repo, block_on="reproduced")

    (finding,) = report.blocking
    assert finding.evidence == "reproduced"
    assert finding.line == sample.line
    assert finding.proof.before == "passes"
    assert finding.fix
    assert report.tests.passed == 1
    assert told in chat.prompts("mentor")[0]
    assert repo.git("status", "--short") == before
