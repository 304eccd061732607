"""Fits the GitLab job to a project's own pipelines, whose tests must go on blocking merges."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from zoro.forge.gitlab_rules import job_names, suits_request_pipelines, workflow_rules
from zoro.workspace.project import Project

MAIN_FILE, INCLUDED_FILE = ".gitlab-ci.yml", ".gitlab/zoro.yml"
OWN_INCLUDES = ([{"local": INCLUDED_FILE}], {"local": INCLUDED_FILE}, [INCLUDED_FILE])
REMOTE_PATH = re.compile(r"[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?$")
JOINING_STAGE = re.compile(r"(?m)(?:^  #.*\n)+  stage: \.post\n")
HOLD = re.compile(r"(?m)(?:^    #.*\n)+    - if: .*\n      when: manual\n.*\n")
HOLD_FORKS = """\
    # So does that of a fork's default branch. Edit the path if the project moves.
    - if: $CI_COMMIT_BRANCH && $CI_PROJECT_PATH !~ /{path}$/i
      when: manual
      allow_failure: false
"""
WORKFLOW = """\
# Opening a merge request starts a pipeline with every job, which replaces its topic branch's.
workflow:
  rules:
    - if: $CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
    - if: $CI_COMMIT_REF_PROTECTED == "true"
    - if: $CI_PIPELINE_SOURCE == "push" && $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS
      when: never
    - when: always

"""
INCLUDE_IT = f"Add `- local: {INCLUDED_FILE}` under `include:` in {MAIN_FILE}."
LEADS = "Each merge request gets a pipeline with Zoro and your own jobs, which still block a merge."
JOINS = (
    "Some of your jobs may not run in merge request pipelines, so Zoro only joins the pipelines "
    "that they create, and they still block a merge. A branch's pipeline stays blocked until it "
    "has a merge request: open one, then run a new pipeline."
)
MUST_SUCCEED = 'Turn on "Pipelines must succeed" in the merge request settings.'
REPLACES_OTHERS = (
    "If Auto DevOps or a file elsewhere runs your tests, include that in it, "
    "or they will no longer run."
)
DISPLACES_TESTS = "Its job gets a pipeline of its own, so your other jobs do not block a merge."


def fit_gitlab_job(project: Project, job: str) -> tuple[str, str, list[str]]:
    """Gives the file to write, its text, and what the user should know."""
    if not (project.root / MAIN_FILE).exists():
        return MAIN_FILE, _leading(job, {}), [REPLACES_OTHERS, MUST_SUCCEED]
    settings = _settings(project.root / MAIN_FILE)
    if settings is not None and "zoro" in settings:
        return MAIN_FILE, job, []
    if settings and settings.get("include") in OWN_INCLUDES:
        del settings["include"]
    if settings is not None and suits_request_pipelines(settings):
        return INCLUDED_FILE, _leading(job, settings), [INCLUDE_IT, LEADS, MUST_SUCCEED]
    return INCLUDED_FILE, _joining(job, project), [INCLUDE_IT, JOINS, MUST_SUCCEED]


def displaces_tests(root: Path, name: str) -> bool:
    """Tells whether the job in that file is one that makes a pipeline without the others."""
    own, main = _settings(root / name) or {}, _settings(root / MAIN_FILE) or {}
    job = own.get("zoro")
    if not isinstance(job, dict) or "workflow" in own or "workflow" in main:
        return False
    return job.get("stage") not in (".pre", ".post")


def _leading(job: str, settings: dict[str, Any]) -> str:
    """Makes a pipeline for every merge request, which the project's jobs are in too."""
    stages = [one for one in settings.get("stages") or () if one not in (".pre", ".post")]
    # In the last stage, a failure holds up none of the project's jobs.
    last = stages[-1] if stages else "deploy" if job_names(settings) else "test"
    job = JOINING_STAGE.sub(lambda _: f"  stage: {json.dumps(last)}\n", HOLD.sub("", job))
    return job if workflow_rules(settings) else WORKFLOW + job


def _joining(job: str, project: Project) -> str:
    """No variable tells a fork's pipeline from the project's own, but the path does."""
    for remote in ("upstream", "origin"):
        url = project.require_git().run("config", f"remote.{remote}.url", accept=(0, 1))
        if found := REMOTE_PATH.search(url.decode(errors="replace").strip()):
            forks = HOLD_FORKS.format(path=re.escape(found[1]).replace("/", r"\/"))
            (hold,) = HOLD.findall(job)
            return job.replace(hold, hold + forks)
    return job


def _settings(file: Path) -> dict[str, Any] | None:
    """The base loader makes only text, and so takes GitLab's own tags, such as `!reference`."""
    with suppress(yaml.YAMLError, OSError, RecursionError):
        documents = list(yaml.load_all(file.read_bytes(), yaml.BaseLoader))
        body = documents[-1] if documents else {}  # after a header with `spec`
        return body if isinstance(body, dict) else {}
    return None
