import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.repo import places
from zoro import Source
from zoro.plugins.unknown.manifests import normal
from zoro.plugins.unknown.requirements import registry_distributions

RULE = "code/unknown-dependency"
PYPROJECT = """\
[build-system]
requires = ["hatchling"]
[project]
dependencies = ["Json_Magic[fast]>=1; os_name == 'posix'", "fork @ https://x.test/f", "own"]
optional-dependencies = {docs = ["sphinx"]}
[dependency-groups]
dev = ["pytest", {include-group = "docs"}]
[tool.uv.sources]
own = {workspace = true}
"""
POETRY = """\
[tool.poetry.dependencies]
python = "^3.11"
flask = {version = "3"}
near = {path = "../near"}
[tool.poetry.group.dev.dependencies]
pytest = "*"
"""
SETUP = (
    "NEEDS = ['flask>=3']\nsetup(name='x', install_requires=NEEDS, extras_require={'a': ['rich']})"
)


@pytest.mark.parametrize(
    ("path", "text", "names"),
    [
        ("pyproject.toml", PYPROJECT, {"json-magic", "sphinx", "pytest"}),
        ("pyproject.toml", POETRY, {"flask", "pytest"}),
        ("pyproject.toml", "[project", set()),
        ("Pipfile", "[packages]\nflask = '*'\nnear = {path = '.'}\n", {"flask"}),
        ("setup.py", SETUP, {"flask", "rich"}),
        ("setup.cfg", "[options]\npython_requires = 3.9\ninstall_requires =\n  flask\n", {"flask"}),
        ("requirements.txt", "# old\n-r base.txt\n-e .\nflask==3  # web\n", {"flask"}),
        ("requirements.txt", "werkzeug==3\n    # via flask\n", set()),
    ],
)
def test_what_a_manifest_asks_of_the_index(path, text, names):
    assert registry_distributions(Source(path, text.encode())) == names


@given(
    st.from_regex(r"[A-Za-z][A-Za-z0-9._-]{0,9}[a-z]", fullmatch=True),
    st.sampled_from(["", "[a,b]", " [a]"]),
    st.sampled_from(["", ">=1,<2", " == 1.*", "; os_name == 'nt'", " (>=1)"]),
)
def test_a_requirement_is_known_by_its_name(name, extras, rest):
    manifest = Source("requirements.txt", f"{name}{extras}{rest}\n".encode())
    assert registry_distributions(manifest) == {normal(name)}


def test_a_python_dependency_that_nothing_vouches_for(repo):
    repo.install({"Rich_Click-1.0.dist-info/METADATA": ""})
    lock = '[[package]]\nname = "httpx"\n'
    repo.commit({"requirements.txt": "old\n", "requirements-dev.txt": "moved\n", "uv.lock": lock})
    added = "old>=2\nrich-click\nhttpx\nmoved\nhttpx-magic\n"
    repo.stage({"requirements.txt": added, "requirements-dev.txt": ""})
    report = repo.check(staged=True)
    assert places(report, RULE) == [("requirements.txt", 5)]
    assert report.verdict == "pass"


def test_a_package_that_nothing_vouches_for(repo):
    lock = "packages:\n\n  '@scope/locked@1.0.0':\n    resolution: {}\n"
    files = {
        "pnpm-lock.yaml": lock,
        "lib/package.json": '{"name": "lib"}',
        "app/package.json": "{}",
    }
    repo.commit({".gitignore": "node_modules\n", **files})
    repo.write({"node_modules/installed/package.json": "{}"})
    wanted = dict.fromkeys(["@scope/locked", "installed", "lib", "locked"], "1")
    wanted["fork"] = "github:someone/fork"
    repo.stage({"app/package.json": json.dumps({"dependencies": wanted}, indent=2)})
    assert places(repo.check(staged=True), RULE) == [("app/package.json", 6)]
