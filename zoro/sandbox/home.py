"""A command's fresh home folder, and the downloads of tools that the user's lends to it."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class ToolFolder(NamedTuple):
    place: str  # from the home folder
    parts: tuple[str, ...]  # the ones with programs and packages, and with no keys
    variable: str = ""  # that moves it
    lent_as: str = ""  # where the tool must be able to write in the usual place


PNPM = (".tools", "store", "global", "nodejs")
GRADLE_VERSIONS = ("wrapper/dists/*/*/gradle-*[0-9]", "wrapper/dists/*/*/*.ok")
WHOLE = ("",)
TOOL_FOLDERS = (
    ToolFolder(".local/share/pnpm", PNPM, "PNPM_HOME"),
    ToolFolder("Library/pnpm", PNPM, "PNPM_HOME"),
    ToolFolder(".cache/node/corepack", ("v1", "lastKnownGood.json"), "COREPACK_HOME"),
    ToolFolder(".yarn/berry", ("cache",), "YARN_GLOBAL_FOLDER"),
    ToolFolder(".nvm", ("versions", "alias", "nvm.sh"), "NVM_DIR"),
    ToolFolder(".volta", ("bin", "tools"), "VOLTA_HOME"),
    ToolFolder(".nodenv", ("versions", "version"), "NODENV_ROOT"),
    ToolFolder(".pyenv", ("versions", "version"), "PYENV_ROOT"),
    ToolFolder(".asdf", ("installs", "plugins", "shims"), "ASDF_DATA_DIR"),
    ToolFolder(".tool-versions", WHOLE),
    ToolFolder(".local/share/mise", ("installs", "plugins", "shims"), "MISE_DATA_DIR"),
    ToolFolder(".local/share/uv", ("python",)),
    ToolFolder(".rustup", ("toolchains", "settings.toml"), "RUSTUP_HOME"),
    ToolFolder(".cargo", ("registry",), "CARGO_HOME"),
    # The wrapper takes a lock beside each version, so only what is in those folders is lent.
    ToolFolder(".gradle", GRADLE_VERSIONS, "GRADLE_USER_HOME"),
    ToolFolder(".gradle", ("caches/modules-2",), "GRADLE_USER_HOME", ".gradle-lent"),
    ToolFolder(".cache/ms-playwright", WHOLE, "PLAYWRIGHT_BROWSERS_PATH"),
    ToolFolder("Library/Caches/ms-playwright", WHOLE, "PLAYWRIGHT_BROWSERS_PATH"),
    ToolFolder(".cache/puppeteer", WHOLE, "PUPPETEER_CACHE_DIR"),
)
MOVED_BY = {".local/share/": "XDG_DATA_HOME", ".cache/": "XDG_CACHE_HOME"}
# Tests that commit in a repository of their own count on git having an author.
GIT_SETTINGS = "[user]\nname = Zoro\nemail = zoro@localhost\n"


def furnish_home(home: Path, untrusted: bool) -> list[Path]:
    """Fills an empty folder, and gives the user's folders to which it now has links.

    An untrusted install may have put a link to anything in such a place, so none is followed.
    """
    (home / ".gitconfig").write_text(GIT_SETTINGS)
    lent = []
    for place, source in _downloads():
        if untrusted and source.resolve() != source:
            continue
        (home / place).parent.mkdir(parents=True, exist_ok=True)
        (home / place).symlink_to(source)
        lent.append(source)
    return lent


def _downloads() -> Iterator[tuple[Path, Path]]:
    """Yields the usual place and the user's own of each part that this machine has."""
    home = Path(os.path.expanduser("~")).resolve()
    for tool in TOOL_FOLDERS:
        folder = _moved(tool) or home / tool.place
        for part in tool.parts:
            for source in folder.glob(part) if "*" in part else [folder / part]:
                if os.path.exists(source):
                    yield Path(tool.lent_as or tool.place, source.relative_to(folder)), source


def _moved(tool: ToolFolder) -> Path | None:
    if os.path.isabs(named := os.environ.get(tool.variable, "")):
        return Path(named)
    for start, variable in MOVED_BY.items():
        if tool.place.startswith(start) and os.path.isabs(base := os.environ.get(variable, "")):
            return Path(base, tool.place.removeprefix(start))
    return None
