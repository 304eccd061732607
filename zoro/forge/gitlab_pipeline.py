"""What a GitLab pipeline is for: a merge request, or a branch that may have one."""

import base64
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from zoro.forge.client import Client
from zoro.forge.model import ChangeRequest, Environment, ForgeError, TargetBranch, forge_errors

TOKEN = "GITLAB_TOKEN"
AUTHORITY = "CI_SERVER_TLS_CA_FILE"  # of a server whose certificate the system does not trust
CANNOT_FETCH = (
    "For a fork of a private project, run the pipeline in the parent project, "
    f"or give the fork a {TOKEN} that may read it."
)
NO_REQUEST = (
    "The branch has no open merge request, so its target is unknown and it was compared with {}. "
    "Open one and run a new pipeline, or pass --base."
)
UNKNOWN_TARGET = (
    "GitLab did not say which branch {} goes into, so it was compared with the default branch. "
    f"Set {TOKEN}."
)
SEVERAL = (
    "This pipeline counts for several merge requests, and only {} was checked. "
    "Use a branch for each, or merge request pipelines."
)


def find_request(env: Environment) -> ChangeRequest | None:
    if env.get("CI_MERGE_REQUEST_DIFF_BASE_SHA"):
        return _of_merge_request_pipeline(env)
    if requests := env.get("CI_OPEN_MERGE_REQUESTS"):
        return _of_branch_pipeline(env, requests.split(","))
    branch, default = env.get("CI_COMMIT_BRANCH"), env.get("CI_DEFAULT_BRANCH")
    if not (branch and default) or branch == default:
        return None
    # This pipeline will count for a merge request that is opened later.
    target = _target(env, env.get("CI_PROJECT_URL"), default, is_own=True)
    return ChangeRequest(None, _commit(env), target=target, doubts=(NO_REQUEST.format(default),))


def _of_merge_request_pipeline(env: Environment) -> ChangeRequest:
    def variable(name: str) -> str:
        return env.get(f"CI_MERGE_REQUEST_{name}", "")

    project, number = variable("PROJECT_ID"), variable("IID")
    # A fork's pipeline runs in the fork, unless a member of the parent project starts it.
    is_own = (env.get("CI_PROJECT_ID") or variable("SOURCE_PROJECT_ID")) in ("", project)
    is_cut = variable("DESCRIPTION_IS_TRUNCATED") == "true"
    described = _look_up(env, project, number) if is_cut else {}
    # The SHAs of the two branches are set only where CI_COMMIT_SHA is a trial merge.
    tip = variable("TARGET_BRANCH_SHA")
    return ChangeRequest(
        variable("DIFF_BASE_SHA"),
        variable("SOURCE_BRANCH_SHA") or _commit(env),
        number,
        variable("TITLE"),
        _target(env, variable("PROJECT_URL"), variable("TARGET_BRANCH_NAME"), is_own, tip),
        description=described.get("description") or variable("DESCRIPTION"),
        gets_secrets=is_own,
        project=project,
    )


def _of_branch_pipeline(env: Environment, requests: list[str]) -> ChangeRequest:
    """Each request is named as in `group/project!7`, by the project that it goes into."""
    path, _, number = requests[0].rpartition("!")
    project, is_own = quote(path, safe=""), path == env.get("CI_PROJECT_PATH")
    described = _look_up(env, project, number)
    branch = described.get("target_branch")
    doubts = [SEVERAL.format(requests[0])] if len(requests) > 1 else []
    if not branch:
        doubts.append(UNKNOWN_TARGET.format(requests[0]))
        branch = env.get("CI_DEFAULT_BRANCH") if is_own else None
    server = env.get("CI_SERVER_URL")
    return ChangeRequest(
        None,
        _commit(env),
        number,
        described.get("title") or "",
        _target(env, server and f"{server}/{path}", branch, is_own),
        description=described.get("description") or "",
        gets_secrets=is_own,
        project=project,
        doubts=tuple(doubts),
    )


def _commit(env: Environment) -> str:
    return env.get("CI_COMMIT_SHA") or "HEAD"


def _target(
    env: Environment, page: str | None, branch: str | None, is_own: bool, tip: str = ""
) -> TargetBranch:
    """In a fork, `origin` is the fork, whose branches anyone may have written."""
    local = f"refs/remotes/origin/{branch}" if is_own and branch else None
    return TargetBranch(
        ref=f"refs/heads/{branch}" if branch else "HEAD",
        local=tip or local,
        url=f"{page}.git" if page else None,
        logins=tuple(_git_logins(env)),
        remedy=CANNOT_FETCH,
    )


def _git_logins(env: Environment) -> Iterator[dict[str, str]]:
    """Yields git's variables for each token, and then for none. No file or argument holds one."""
    trust = {"GIT_SSL_CAINFO": env[AUTHORITY]} if env.get(AUTHORITY) else {}
    for user, name in (("gitlab-ci-token", "CI_JOB_TOKEN"), ("oauth2", TOKEN)):
        if token := env.get(name, "").strip():
            login = base64.b64encode(f"{user}:{token}".encode()).decode()
            yield trust | {
                "GIT_CONFIG_COUNT": "1",
                "GIT_CONFIG_KEY_0": "http.extraHeader",
                "GIT_CONFIG_VALUE_0": f"Authorization: Basic {login}",
            }
    yield trust


def _look_up(env: Environment, project: str, number: str) -> dict[str, Any]:
    """Gives what GitLab tells of the request to either token or to the public, or nothing."""
    tokens = {"PRIVATE-TOKEN": env.get(TOKEN), "JOB-TOKEN": env.get("CI_JOB_TOKEN")}
    logins = [{header: token.strip()} for header, token in tokens.items() if token]
    for headers in (*logins, {}):
        with suppress(ForgeError), forge_errors():
            return dict(api(env, headers).get(f"/projects/{project}/merge_requests/{number}"))
    return {}


def api(env: Environment, headers: dict[str, str]) -> Client:
    return Client(env["CI_API_V4_URL"], headers, env.get(AUTHORITY))
