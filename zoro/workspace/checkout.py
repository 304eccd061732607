"""Has git write stored files as a checkout would: through filters, with line ends and modes."""

import os
from collections.abc import Mapping
from pathlib import Path

from zoro.workspace.git import Git
from zoro.workspace.temporary import temporary_folder

EXECUTABLE = "100755"
# The index that is written here is Zoro's own, and no concern of the repository's hooks.
SETTINGS = ("-c", "core.splitIndex=false", "-c", f"core.hooksPath={os.devnull}")


def check_out_blobs(git: Git, ids: Mapping[str, str], commit: str | None, folder: Path) -> None:
    """Writes each id at its path below `folder`, with the mode it has in the commit or index."""
    listing = ("ls-tree", "-r", "-z", commit) if commit else ("ls-files", "--stage", "-z")
    records = git.records(*listing)
    programs = {each.partition("\t")[2] for each in records if each.startswith(EXECUTABLE)}
    entries = "".join(
        f"{EXECUTABLE if path in programs else '100644'} {blob}\t{path}\0"
        for path, blob in ids.items()
    )
    with temporary_folder() as temporary:
        git = git._replace(index_file=temporary / "index")
        git.run(*SETTINGS, "update-index", "-z", "--index-info", stdin=os.fsencode(entries))
        git.run(*SETTINGS, "checkout-index", "--all", "--force", f"--prefix={folder}/")
