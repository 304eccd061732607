from tests.support.manual import DOCS, examples, page
from tests.support.reviews import FAULT, SHARE, Scripted, assess, objection
from zoro.policy.project import ConfiguredProject


def test_the_policy_and_the_prompt_of_the_review_page(repo):
    (policy,), (prompt,) = examples("review.md", "yaml"), examples("review.md", "jinja")
    repo.commit({"zoro.yaml": policy, ".zoro/prompts/mentor.j2": prompt})
    repo.write({"bill.py": SHARE})
    model = Scripted([objection(**FAULT)])
    assert assess(repo, model).review.ruling == "conditional"
    assert all(words in model.prompts[0] for words in ("You are the mentor", "in Chinese"))


def test_every_template_of_the_mentor_is_listed():
    names = [file.name for file in (DOCS.parent / "prompts").glob("mentor*")]
    assert names and [name for name in names if f"| `{name}` |" not in page("review.md")] == []


def test_the_policy_of_the_security_page(repo):
    (policy,) = examples("security.md", "yaml")
    repo.write({"zoro.yaml": policy})
    sandbox = ConfiguredProject.find(repo.root).policy().sandbox
    assert (list(sandbox.ports), list(sandbox.env)) == ([5432], ["DATABASE_URL"])
