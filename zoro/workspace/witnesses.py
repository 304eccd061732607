"""The files and folders of which one must change before a snapshot of the project can."""

from zoro.workspace.change import Snapshot
from zoro.workspace.filters import ATTRIBUTES_FILE
from zoro.workspace.listing import walk
from zoro.workspace.project import ROOT_MARKERS, Project, StrPath


def witnesses(project: Project, files: Snapshot, staged: bool) -> set[StrPath]:
    """A folder's stamp changes when a file in it comes or goes."""
    if staged:
        paths = {*files.source_folders, *files.named(ATTRIBUTES_FILE)}
    else:
        paths = {*files.ids, *walk(project.root, files=False)}
    above = (project.start, *project.start.parents)
    markers = [
        folder / name
        for folder in above
        for name in (".git", ".git/HEAD", *ROOT_MARKERS)
        if not (folder / name).is_dir()
    ]
    return {
        *(f"{project.root}/{path}" for path in paths),
        *markers,
        *files.settings_files,
        *project.checkouts.roots,
        *(project.git.state_files() if project.git else ()),
    }
