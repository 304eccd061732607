"""The GitLab job among a project's own, and the pipelines that it runs in."""

import base64
import json
import re
import ssl
import subprocess
from contextlib import chdir
from importlib.util import find_spec
from pathlib import Path

import jsonschema
import pytest
import yaml

from tests.support.forges import TOKEN, GitLab
from tests.support.repo import Repo, places
from zoro.api.reviewing import ReviewOptions
from zoro.forge import gitlab
from zoro.forge.gating import CiJob, gate_request
from zoro.forge.jobs import add_ci_job
from zoro.policy.options import GateOptions
from zoro.workspace.project import Project

MAIN, INCLUDED = ".gitlab-ci.yml", ".gitlab/zoro.yml"
NO_PRINT = "project_rules: {security: [{rule: no_print, forbid_call: print}]}\n"
PIPELINES = {
    "branches": "unit: {script: make, rules: [if: $CI_COMMIT_BRANCH]}\n",
    "referred": "unit: {script: make, rules: [!reference [.a, rules]]}\n",
    "inherited": ".a: {only: [branches]}\nunit: {extends: .a, script: make}\n",
    "merged": ".a: &a {except: [tags]}\nunit: {<<: *a, script: make}\n",
    "circle": "unit: {extends: unit}\n",
    "either": "unit: {rules: [if: $CI_COMMIT_TAG || $CI_COMMIT_BRANCH]}\n",
    "in a script": "unit: {script: make $CI_COMMIT_BRANCH}\n",
    "no requests": "workflow: {rules: [if: $CI_COMMIT_BRANCH]}\nunit: {script: make}\n",
    "only branches": "workflow: {name: CI}\nunit: {script: make, only: [branches]}\n",
    "included": "# zoro comes later\ninclude: {project: acme/ci, file: all.yml}\n",
    "broken": "unit: [\n",
}
PORTABLE = {
    "plain": "stages: [build, check]\nunit: {stage: check, script: !reference [a, b]}\n",
    "with a header": "spec: {inputs: {}}\n---\nunit: {script: make}\n",
    "only a deploy": 'pages: {rules: [if: $CI_COMMIT_BRANCH == "main"]}\nup: {only: [tags]}\n',
    "some paths": "workflow: {name: CI}\nunit: {rules: [changes: [src/*]]}\n",
    "both": "unit: {rules: [if: $CI_COMMIT_BRANCH, if: $CI_MERGE_REQUEST_IID]}\n",
    "again": f"include: [local: {INCLUDED}]\nunit: {{script: make}}\n",
}
ON_MAIN = {"CI_COMMIT_BRANCH": "main"}
ON_TOPIC = {"CI_COMMIT_BRANCH": "topic"}
OPEN = {"CI_OPEN_MERGE_REQUESTS": "acme/app!7"}
PROTECTED = {"CI_COMMIT_REF_PROTECTED": "true"}
FOR_REQUEST = {"CI_PIPELINE_SOURCE": "merge_request_event", **OPEN}


def write_job(repo, main=None):
    repo.write({} if main is None else {MAIN: main})
    said = add_ci_job(Project.find(repo.root), "gitlab")
    return yaml.safe_load(repo.read(MAIN if main is None else INCLUDED)), said


def admits(rules, variables):
    return fitting_rule(rules, variables).get("when") != "never"


def fitting_rule(rules, variables):
    """Evaluates the few forms of `if` that the job uses."""
    known = {"CI_PIPELINE_SOURCE": "push", "CI_DEFAULT_BRANCH": "main", **variables}

    def value(word):
        return known.get(word[1:]) if word[0] == "$" else word.strip('"')

    def holds(term):
        left, operator, right = re.fullmatch(r"(\S+)(?: ([=!][=~]) (\S+))?", term).groups()
        if operator == "!~":
            return not re.search(right[1:-2], value(left), re.IGNORECASE)
        return (value(left) == value(right)) == (operator == "==") if operator else value(left)

    fitting = (r for r in rules if "if" not in r or all(map(holds, r["if"].split(" && "))))
    return next(fitting, {"when": "never"})


@pytest.mark.parametrize("name", PIPELINES)
def test_beside_other_jobs_it_can_make_no_pipeline_and_changes_none(repo, name):
    settings, said = write_job(repo, PIPELINES[name])
    assert settings.keys() == {"zoro", "zoro-baseline"}
    assert settings["zoro"]["stage"] == ".post"
    assert "stage" not in settings["zoro-baseline"]
    assert repo.read(MAIN) == PIPELINES[name]
    assert f"local: {INCLUDED}" in said


@pytest.mark.parametrize(
    ("main", "stage"), [(None, "test"), ("", "test"), ("stages: [.pre, lint]\n.a: {}\n", "lint")]
)
def test_alone_it_makes_one_pipeline_that_later_jobs_will_be_in(repo, main, stage):
    settings, _ = write_job(repo, main)
    rules = settings["workflow"]["rules"]
    assert settings["zoro"]["stage"] == stage
    assert admits(rules, FOR_REQUEST)
    assert not admits(rules, ON_TOPIC | OPEN)
    assert admits(rules, ON_MAIN)


@pytest.mark.parametrize(
    ("variables", "jobs"),
    [
        (FOR_REQUEST, ["zoro"]),
        (ON_TOPIC, ["zoro"]),
        (ON_TOPIC | OPEN, ["zoro"]),
        (ON_TOPIC | PROTECTED, ["zoro", "zoro-baseline"]),
        (ON_TOPIC | PROTECTED | OPEN, ["zoro", "zoro-baseline"]),
        (ON_MAIN, ["zoro-baseline"]),
        ({"CI_COMMIT_TAG": "v1"} | PROTECTED, []),
    ],
)
def test_changes_are_gated_and_targets_get_a_report(repo, variables, jobs):
    settings, _ = write_job(repo, PIPELINES["branches"])
    assert [name for name, job in settings.items() if admits(job["rules"], variables)] == jobs


@pytest.mark.parametrize("name", PORTABLE)
def test_where_no_job_is_lost_every_request_gets_a_pipeline(repo, name):
    settings, _ = write_job(repo, PORTABLE[name])
    assert settings["zoro"]["stage"] == ("check" if name == "plain" else "deploy")
    assert admits(settings["workflow"]["rules"], FOR_REQUEST)
    assert admits(settings["workflow"]["rules"], ON_MAIN | OPEN)
    assert admits(settings["zoro"]["rules"], FOR_REQUEST)
    assert not admits(settings["zoro"]["rules"], ON_TOPIC)


def test_a_workflow_that_has_request_pipelines_is_kept(repo):
    rules = "[{if: $CI_COMMIT_BRANCH && $X, when: never}, if: $CI_MERGE_REQUEST_ID]"
    settings, _ = write_job(repo, f"workflow: {{rules: {rules}}}\nunit: {{script: make}}\n")
    assert "workflow" not in settings
    assert settings["zoro"]["stage"] == "deploy"


@pytest.mark.parametrize(
    ("variables", "when"),
    [
        (ON_TOPIC, "manual"),
        (ON_TOPIC | PROTECTED, "manual"),
        (ON_MAIN | {"CI_PROJECT_PATH": "me/my.app"}, "manual"),
        (ON_MAIN, "never"),
        (ON_TOPIC | OPEN, None),
    ],
)
def test_a_pipeline_that_a_later_request_would_inherit_is_held(repo, variables, when):
    repo.git("remote", "add", "origin", "https://example.com/top/acme/my.app.git")
    settings, _ = write_job(repo, PIPELINES["branches"])
    own = {"CI_PROJECT_PATH": "top/Acme/my.app"}
    rule = fitting_rule(settings["zoro"]["rules"], own | variables)
    assert rule.get("when") == when
    assert not rule.get("allow_failure")


def test_the_targets_report_is_empty_so_that_nothing_looks_fixed(repo):
    settings, _ = write_job(repo)
    subprocess.run(["sh", "-c", *settings["zoro-baseline"]["script"]], cwd=repo.root, check=True)
    assert json.loads(repo.read(settings["zoro"]["artifacts"]["reports"]["codequality"])) == []


@pytest.mark.parametrize(
    "main", [None, PIPELINES["branches"], PORTABLE["plain"]], ids=["alone", "joins", "leads"]
)
def test_the_job_fits_gitlabs_own_schema(repo, main):
    package = find_spec("check_jsonschema") or pytest.skip("needs check-jsonschema")
    copy = Path(package.origin).with_name("builtin_schemas") / "vendor/gitlab-ci.json"
    validator = jsonschema.Draft7Validator(json.loads(copy.read_bytes()))
    repo.git("remote", "add", "origin", "git@example.com:acme/app.git")
    repo.write({"requirements.txt": "", "web/package.json": "{}"})
    settings, _ = write_job(repo, main)
    assert [error.message for error in validator.iter_errors(settings)] == []
    assert not validator.is_valid(settings | {"zoro": settings["zoro"] | {"needs": 1}})


def test_an_older_job_that_displaces_the_tests_is_pointed_out(repo):
    repo.write({MAIN: "unit: {script: make}\nzoro: {stage: test, script: zoro ci}\n"})
    said = add_ci_job(Project.find(repo.root), "gitlab")
    assert "do not block a merge" in said
    assert "delete Zoro's jobs from it" in said


@pytest.fixture
def server(repo):
    repo.commit()
    repo.git("checkout", "-qb", "topic")
    repo.commit({"a.py": "print(1)\n"})
    with GitLab(repo) as stand_in:
        yield stand_in


@pytest.fixture
def parent(server, repo, tmp_path):
    """The project that `repo` is a fork of. It has got a rule since, which the fork lacks."""
    parent = Repo(tmp_path / "acme/app.git")
    repo.git("clone", "-q", "--branch=main", ".", str(parent.root))
    parent.commit({"zoro.yaml": NO_PRINT})
    repo.git("checkout", "-q", "main")
    repo.commit({"zoro.yaml": "severity: {ruff/F821: off}\n"})
    repo.git("checkout", "-q", "topic")
    return parent


def gate(server, env):
    job = CiJob(GateOptions(), None, None, "off", None, ReviewOptions(), None)
    with chdir(server.repo.root):
        return gate_request(job, env)[0]


def in_fork(server, page):
    ids = dict.fromkeys(["CI_PROJECT_ID", "CI_MERGE_REQUEST_SOURCE_PROJECT_ID"], "99")
    return server.environment() | ids | {"CI_MERGE_REQUEST_PROJECT_URL": str(page)}


def in_branch_pipeline(server, **more):
    env = {name: value for name, value in server.environment().items() if "_MERGE_" not in name}
    return env | ON_TOPIC | {"CI_DEFAULT_BRANCH": "main", "CI_PROJECT_PATH": "acme/app"} | more


def test_a_fork_is_judged_by_the_policy_of_the_parents_branch(server, parent):
    report = gate(server, in_fork(server, parent.root.with_suffix("")))
    assert places(report, "no_print") == [("a.py", 1)]
    assert report.unchecked == ()


def test_so_is_a_forks_branch_pipeline(server, parent, tmp_path):
    env = in_branch_pipeline(server, CI_PROJECT_PATH="me/app", CI_SERVER_URL=str(tmp_path), **OPEN)
    assert places(gate(server, env), "no_print") == [("a.py", 1)]


def test_a_fork_that_cannot_read_its_parent_never_passes(server, parent, repo, tmp_path):
    report = gate(server, in_fork(server, tmp_path / "private"))
    assert report.verdict == "incomplete"
    assert "run the pipeline in the parent project" in report.unchecked[0].reason
    repo.commit({"b.py": "undefined\n"})
    assert gate(server, in_fork(server, tmp_path / "private")).verdict == "fail"


def test_the_fetch_tries_the_job_token_and_then_the_access_token(server, monkeypatch):
    logins = []
    answer = server.answer

    def refuse_git(method, url, headers, body):
        if ".git/" not in url.path:
            return answer(method, url, headers, body)
        logins.append(base64.b64decode(headers.get("Authorization", "").removeprefix("Basic ")))
        return 403, b"", {}

    monkeypatch.setattr(server, "answer", refuse_git)
    gate(server, in_fork(server, f"{server.url}/acme/app") | {"CI_JOB_TOKEN": "dummy"})
    assert logins == [b"gitlab-ci-token:dummy", f"oauth2:{TOKEN}".encode(), b""]
    assert "dummy" not in server.repo.read(".git/config")


@pytest.mark.parametrize(("runs_in", "gets_secrets"), [("99", False), ("42", True)])
def test_a_forks_pipeline_has_secrets_only_in_the_parent(server, runs_in, gets_secrets):
    env = in_fork(server, "") | {"CI_PROJECT_ID": runs_in}
    assert gitlab.find_request(env).gets_secrets is gets_secrets


def test_a_branch_pipeline_finds_its_request_and_comments(server, repo):
    repo.commit({"b.py": "undefined\n"})
    env = in_branch_pipeline(server, CI_DEFAULT_BRANCH="other", **OPEN)
    assert gate(server, env).verdict == "fail"
    assert [(comment["path"], comment["line"]) for comment in server.inline] == [("b.py", 1)]


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        ({}, "no open merge request"),
        ({"GITLAB_TOKEN": "", **OPEN}, "did not say"),
        ({"CI_OPEN_MERGE_REQUESTS": "acme/app!7,acme/app!8"}, "only acme/app!7"),
    ],
)
def test_with_no_known_target_a_branch_can_fail_but_not_pass(server, repo, more, reason):
    clean = gate(server, in_branch_pipeline(server, **more))
    assert clean.verdict == "incomplete"
    assert reason in clean.unchecked[0].reason
    repo.commit({"b.py": "undefined\n"})
    report = gate(server, in_branch_pipeline(server, **more))
    assert places(report, "ruff/F821") == [("b.py", 1)]


def test_the_default_branch_is_no_change(server):
    assert gitlab.find_request(in_branch_pipeline(server, **ON_MAIN)) is None


def test_a_description_that_the_variable_cuts_is_read_whole(server):
    cut = {
        "CI_MERGE_REQUEST_DESCRIPTION": "All",
        "CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED": "true",
    }
    assert gitlab.find_request(server.environment() | cut).description == "All of it"


def test_a_servers_own_certificate_is_trusted_as_the_runner_trusts_it(server, tmp_path):
    pem = str(tmp_path / "server.pem")
    make = "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=a"
    make += " -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    secure = GitLab(server.repo)
    secure.socket = context.wrap_socket(secure.socket, server_side=True)
    env = server.environment() | {"CI_API_V4_URL": secure.url.replace("http", "https")}
    with secure:
        gate(secure, env)
        assert secure.general == []
        gate(secure, env | {"CI_SERVER_TLS_CA_FILE": pem})
    assert len(secure.general) == 1


def test_a_page_with_nothing_to_see_is_not_the_last(server):
    gate(server, server.environment())
    server.script["GET .*/notes"] = [(200, [], {"Link": '<notes?page=1>; rel="next"'})]
    gate(server, server.environment())
    assert len(server.general) == 1
