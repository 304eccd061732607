"""Finds the folders whose policy a change alters, with that policy before and after."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from zoro.core.errors import UsageError
from zoro.languages.paths import folder_of, folders_above
from zoro.policy.model import POLICY_FILE, Level, Policy
from zoro.policy.policies import Policies
from zoro.policy.project import ConfiguredProject
from zoro.workspace.change import Change, Snapshot

POLICY_SUFFIXES = (".yaml", ".yml", ".json")


class Revision(NamedTuple):
    folder: str  # "" or "api/"
    old: Policy
    new: Policy
    changed: tuple[str, ...]  # the changed files of which either policy is made
    governed: tuple[str, ...]  # the files that the new policy judges


@dataclass(frozen=True)
class PolicyChange(Change):
    """What a rule with the trait `guards_policy` is given. Its `paths` are the policy's files."""

    revision: Revision = field(kw_only=True)
    own_levels: Mapping[str, Level] = field(kw_only=True)  # of the built-in plugins


def revisions(
    project: ConfiguredProject, in_force: list[Policy], change: Change, notes: list[str]
) -> Iterator[Revision]:
    """`in_force` has the policies that were loaded anyway. Most changes need no other."""
    before, after = change.before, change.after
    known = {path for policy in in_force for path in _files_of(policy, project)}
    if not before or not any(p in known or p.endswith(POLICY_SUFFIXES) for p in change.paths):
        return
    options = replace(project.options, policy_from=None)
    earlier = Policies(project, options, project.cache, before, other=after)
    later = Policies(project, options, project.cache, after, other=before)
    folders = {"", *(policy.base for policy in in_force)}
    if not options.config:
        folders.update(map(folder_of, [*before.named(POLICY_FILE), *after.named(POLICY_FILE)]))
    for folder in sorted(folders):
        own = folder + POLICY_FILE
        touched = {own}
        with suppress(UsageError):  # the gate reports a broken policy where one is in force
            touched |= _files_of(later.of(own), project)
        if touched.isdisjoint(change.paths):
            continue
        try:
            old, new = earlier.of(_origin(own, before, after)), later.of(own)
        except UsageError:
            notes.append(
                f"One version of the policy for {folder or 'the project'} does not load, "
                "so the two were not compared."
            )
            continue
        governed = _governed(folder, folders, after)
        made_of = _files_of(old, project) | _files_of(new, project)
        if (governed or new.base == folder) and (changed := made_of.intersection(change.paths)):
            yield Revision(folder, old, new, tuple(sorted(changed)), governed)


def _files_of(policy: Policy, project: ConfiguredProject) -> set[str]:
    """Gives the project's files of which a policy is made, and those that they link to."""
    files = {*policy.files, *(file.resolve() for file in policy.files)}
    return {
        file.relative_to(project.root).as_posix()
        for file in files
        if file.is_relative_to(project.root)
    }


def _origin(policy_file: str, before: Snapshot, after: Snapshot) -> str:
    """Gives the place from which a policy came, if it moved to a new folder with its own."""
    folder = folder_of(policy_file)
    if policy_file not in after.ids or any(path.startswith(folder) for path in before.ids):
        return policy_file
    for path in before.named(POLICY_FILE):
        if path not in after.ids and before.ids[path] == after.ids[policy_file]:
            return path
    return policy_file


def _governed(folder: str, folders: set[str], files: Snapshot) -> tuple[str, ...]:
    return tuple(
        path
        for path in sorted(files.ids)
        if path.startswith(folder)
        and next(filter(folders.__contains__, folders_above(path))) == folder
    )
