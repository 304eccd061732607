"""What a model may see of a project: no hidden file, and no secret."""

from collections.abc import Iterable, Iterator

from zoro.core.errors import UsageError
from zoro.core.secrets import mask
from zoro.languages.source import Source
from zoro.policy.project import ConfiguredProject
from zoro.workspace.change import Snapshot
from zoro.workspace.project import StrPath
from zoro.workspace.snapshot import MAX_SOURCE_BYTES


def visible_files(project: ConfiguredProject, snapshot: Snapshot) -> Iterator[Source]:
    """The text files that an agent CLI finds in its copy."""
    for source in snapshot.sources(
        path for path in snapshot.ids if not project.privacy.is_hidden(path)
    ):
        if not source.is_binary and len(source.data) <= MAX_SOURCE_BYTES:
            yield masked(source)


def masked(source: Source) -> Source:
    text = mask(source.text)
    return source if text == source.text else source.rewritten(text)


def read_skills(
    project: ConfiguredProject, named: Iterable[StrPath] = (), changed: Iterable[str] = ()
) -> tuple[Source, ...]:
    """The guides that the user named, and those of the policies of the starting folder and of the changed paths."""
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
        raise UsageError(f"The skill {hidden[0]} is under `context.hide`, so no model may see it")
    return tuple(skills.values())
