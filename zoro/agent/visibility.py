"""The files that go to a model besides the code in its prompt."""

from collections.abc import Iterable, Iterator

from zoro.core.errors import UsageError
from zoro.languages.source import Source
from zoro.policy.project import ConfiguredProject
from zoro.workspace.change import Snapshot
from zoro.workspace.contents import MAX_SOURCE_BYTES
from zoro.workspace.project import StrPath


def text_files(snapshot: Snapshot) -> Iterator[Source]:
    """Yields a request's `files`. The door leaves out the hidden ones, and masks the others."""
    for source in snapshot.sources(snapshot.ids):
        if not source.is_binary and len(source.data) <= MAX_SOURCE_BYTES:
            yield source


def read_skills(
    project: ConfiguredProject, named: Iterable[StrPath] = (), changed: Iterable[str] = ()
) -> tuple[Source, ...]:
    """Reads the guides that the user named, and those of the policies that bear on the change."""
    skills = {}
    policies = [project.policy(), *map(project.policy, changed)]
    for path in dict.fromkeys(path for policy in policies for path in policy.context.skills):
        if not (source := project.settings.source(path)):
            raise UsageError(f"`context.skills` names {path}, which is no file of the project")
        skills[path] = source
    for given in named:
        file = (project.start / given).resolve()
        path = project.relative(file) if file.is_relative_to(project.root) else file.name
        try:
            skills[path] = Source(path, file.read_bytes())
        except OSError as error:
            raise UsageError(f"The skill {given} cannot be read: {error.strerror}") from error
    if hidden := [path for path in skills if project.privacy.is_hidden(path)]:
        raise UsageError(
            f"No model may see the skill {hidden[0]}: "
            "it is a file of credentials, or under `context.hide`"
        )
    project.privacy.disclose(*(skill.text for skill in skills.values()))
    return tuple(skills.values())
