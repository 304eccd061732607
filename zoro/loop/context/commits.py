"""The project's latest commits, which tell where work goes on and what changes together."""

from typing import NamedTuple

from zoro.core.errors import IncompleteError
from zoro.workspace.snapshot import Files

MAX_COMMITS = 300
MAX_PATHS = 20  # a commit of more, such as the first of a shallow clone, says nothing of any
LOG = ("log", "-z", "--no-merges", "--no-renames", "--no-show-signature", "--name-only")


class PastCommit(NamedTuple):
    subject: str
    paths: list[str]


def latest_commits(files: Files) -> list[PastCommit]:
    """Gives the newest first, and none where git has none to give."""
    if not files.git:
        return []
    # A partial clone must not download its history for this.
    git = files.git._replace(variables={**files.git.variables, "GIT_NO_LAZY_FETCH": "1"})
    wanted = (f"--max-count={MAX_COMMITS}", "--format=%x00%s", files.commit or "HEAD", "--")
    try:
        records = iter(git.records(*LOG, *wanted))
    except IncompleteError:  # as before the first commit
        return []
    commits: list[PastCommit] = []
    for record in records:
        if record:
            commits[-1].paths.append(record.removeprefix("\n"))
        else:  # no path is empty, so this is the mark before a subject
            commits.append(PastCommit(next(records), []))
    return [commit for commit in commits if len(commit.paths) <= MAX_PATHS]
