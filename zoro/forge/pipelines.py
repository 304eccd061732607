"""Fits the GitLab job to a project's own pipelines, whose tests must go on blocking merges."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

MAIN_FILE, INCLUDED_FILE = ".gitlab-ci.yml", ".gitlab/zoro.yml"
NOT_JOBS = (
    *("default", "stages", "variables", "workflow"),
    *("image", "services", "cache", "before_script", "after_script"),
)
JOINING_STAGE = re.compile(r"(?m)(?:^  #.*\n)+  stage: \.post\n")
WORKFLOW = """\
# One pipeline for each push, which holds every job: the merge request's, where one is open.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "push" && $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS
      when: never
    - when: always

"""
INCLUDE_IT = f"Add `- local: {INCLUDED_FILE}` under `include:` in {MAIN_FILE}."
JOINS = (
    "The job joins the pipelines that your own jobs and `workflow:` rules create, "
    "so your tests still block a merge."
)
REPLACES_OTHERS = (
    "If Auto DevOps or a file elsewhere runs your tests, include that in it, "
    "or they will no longer run."
)
DISPLACES_TESTS = "Its job gets a pipeline of its own, so your other jobs do not block a merge."


def fit_gitlab_job(root: Path, job: str) -> tuple[str, str, list[str]]:
    """Gives the file to write, its text, and what the user should know."""
    if not (root / MAIN_FILE).exists():
        return MAIN_FILE, _standing_alone(job, {}), [REPLACES_OTHERS]
    settings = _settings(root / MAIN_FILE)
    if settings is not None and "zoro" in settings:
        return MAIN_FILE, job, []
    if settings is None or _has_jobs(settings):
        return INCLUDED_FILE, job, [INCLUDE_IT, JOINS]
    return INCLUDED_FILE, _standing_alone(job, settings), [INCLUDE_IT]


def displaces_tests(root: Path, name: str) -> bool:
    """Tells whether the job in that file is one that makes a pipeline without the others."""
    own, main = _settings(root / name) or {}, _settings(root / MAIN_FILE) or {}
    job = own.get("zoro")
    if not isinstance(job, dict) or "workflow" in own or "workflow" in main:
        return False
    return job.get("stage") not in (".pre", ".post")


def _standing_alone(job: str, settings: dict[str, Any]) -> str:
    """With no other job, Zoro's must make the pipeline, and one that later jobs will be in."""
    stages = settings.get("stages")
    usual = [one for one in stages if one not in (".pre", ".post")] if stages else ["test"]
    stage = "test" if "test" in usual or not usual else json.dumps(usual[0])
    job = JOINING_STAGE.sub(lambda _: f"  stage: {stage}\n", job)
    return job if "workflow" in settings else WORKFLOW + job


def _has_jobs(settings: dict[str, Any]) -> bool:
    """`include` counts as one."""
    return any(name not in NOT_JOBS and not name.startswith(".") for name in settings)


def _settings(file: Path) -> dict[str, Any] | None:
    """The base loader makes only text, and so takes GitLab's own tags, such as `!reference`."""
    with suppress(yaml.YAMLError, OSError):
        documents = list(yaml.load_all(file.read_bytes(), yaml.BaseLoader))
        body = documents[-1] if documents else {}  # after a header with `spec`
        return body if isinstance(body, dict) else {}
    return None
