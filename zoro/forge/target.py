"""Finds the tip of the branch that a request goes into, whose policy judges it."""

from zoro.core.errors import IncompleteError
from zoro.forge.model import TargetBranch
from zoro.models.call import quoted
from zoro.workspace.git import Git, git_error

FETCH = ("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--")
UNATTENDED = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_HTTP_LOW_SPEED_LIMIT": "1",  # byte a second
    "GIT_HTTP_LOW_SPEED_TIME": "60",
}


def target_tip(git: Git, target: TargetBranch, base: str | None) -> str:
    """Prefers the tip to `base`, so that branching from an old commit evades no newer rule."""
    tip = git.resolve(target.local) if target.local else None
    if tip and (not base or _contains(git, tip, base)):
        return tip
    if not target.url:
        return base or git.commit(target.local or target.ref)
    failure = None
    for variables in target.logins:
        try:
            git._replace(variables=UNATTENDED | dict(variables)).run(*FETCH, target.url, target.ref)
            return git.commit("FETCH_HEAD")
        except IncompleteError as error:
            failure = failure or error
    raise git_error(
        f"The target branch, whose policy counts, could not be fetched from {quoted(target.url)}: "
        f"{quoted(failure)}. {target.remedy}"
    )


def _contains(git: Git, tip: str, base: str) -> bool:
    return git.run("merge-base", tip, base, accept=(0, 1)).decode().strip() == base
