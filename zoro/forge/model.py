"""What Zoro needs of a forge."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Protocol

from zoro.core.errors import ZoroError
from zoro.core.finding import Finding
from zoro.forge.patch import Patch

Environment = Mapping[str, str]
MARKED = "<!-- zoro:"  # how each of Zoro's comments begins


class ForgeError(ZoroError):
    """A call that failed. It is reported, and changes no verdict."""

    def __init__(self, reason: str, status: int | None = None) -> None:
        super().__init__(reason)
        self.status = status


@contextmanager
def forge_errors() -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, OSError) as error:
        raise ForgeError(
            f"a variable or an answer is not as the forge documents it ({error!r})"
        ) from error


@dataclass(frozen=True)
class TargetBranch:
    """The branch that a request goes into."""

    ref: str  # as its own repository has it
    local: str | None  # what stands for it in the clone, if anything can
    url: str | None
    logins: Sequence[Mapping[str, str]] = field(repr=False)  # git's variables for each try at it
    remedy: str  # for when no try succeeds


@dataclass(frozen=True)
class ChangeRequest:
    """A pull or merge request, or a branch that is to get one."""

    base: str | None  # None where only the target is known
    head: str  # its own last commit, not the trial merge that CI checks out
    number: str | None = None  # None in a merge queue, which has nothing to comment on
    title: str = ""
    target: TargetBranch | None = None  # where `base` may be older than its tip
    description: str = ""
    gets_secrets: bool = True  # False for one from a fork
    project: str = ""  # that it goes into, as GitLab's API takes it
    doubts: tuple[str, ...] = ()  # why `target` may not be the real one, so that it cannot pass


@dataclass(frozen=True)
class Comment:
    """On the lines `first` to `last` of the head, which lie in one hunk of `patch`."""

    finding: Finding
    patch: Patch
    first: int
    last: int
    text: str
    suggestion: str | None = None  # to stand in place of those lines

    def body(self, fence: str = "suggestion") -> str:
        return (
            self.text
            if self.suggestion is None
            else f"{self.text}\n```{fence}\n{self.suggestion}```\n"
        )


@dataclass(frozen=True)
class Posted:
    id: int
    body: str


@dataclass(frozen=True)
class Remark:
    """A comment by someone else."""

    author: str  # as `may_write` takes it
    body: str
    answers: Posted | None = None  # the comment of Zoro's own that it replies to


class Conversation(Protocol):
    """One request's page. Every call may raise ForgeError."""

    def head(self) -> str:
        """The request's last commit by now."""

    def patches(self) -> list[Patch]: ...

    def own_inline(self) -> list[Posted]:
        """Only what the token's account wrote, since anyone can copy a marker."""

    def own_general(self) -> list[Posted]: ...

    def remarks(self) -> list[Remark]: ...

    def may_write(self, author: str) -> bool:
        """Tells whether someone may push to the repository."""

    def post_inline(self, comments: Sequence[Comment]) -> Iterator[Comment]:
        """Yields each comment once it stands."""

    def post_general(self, body: str, replacing: Posted | None) -> None: ...


class Forge(Protocol):
    RUNNING: str  # the variable that is "true" in its CI
    TOKEN: str  # the variable that holds the token
    TOKEN_NEEDS: str  # what a token that was refused lacks
    FULL_CLONE: str  # how a job gets the whole history
    FORMAT: str  # for the job's log

    def find_request(self, env: Environment) -> ChangeRequest | None: ...

    def connect(self, env: Environment, request: ChangeRequest) -> Conversation: ...
