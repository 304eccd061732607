"""Follows `extends`, and gives the files of a policy in the order in which they apply."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from zoro.core.errors import UsageError
from zoro.core.spelling import did_you_mean
from zoro.policy.document import Document, read_document
from zoro.policy.names import unknown
from zoro.policy.schema import DEFAULT_PACK, PolicySchema, validate

Read = Callable[[Path], bytes | None]
PACKS = {
    f"zoro:{name}": Path(__file__).parent.parent / "rules" / f"{name}.yaml"
    for name in ("default", "strict")
}
MAX_FILES = 100


@dataclass(frozen=True)
class Layer:
    file: Path
    data: bytes
    document: Document
    settings: PolicySchema
    folder: str  # that the files which it names are relative to, from the project's root

    @property
    def is_pack(self) -> bool:
        return self.document.name in PACKS

    def path(self, written: str) -> str:
        """A file that it names, from the project's root or absolute."""
        return Path(os.path.normpath(Path(self.folder, os.path.expanduser(written)))).as_posix()


def read_layers(file: Path | None, root: Path, base: str, read: Read) -> list[Layer]:
    """Each file comes once, after all that it extends."""
    reader = _LayerReader(root, read)
    file = file or PACKS[DEFAULT_PACK]
    if (data := read(file)) is None:
        raise UsageError(
            f"{reader.name(file)}: There is no such policy file, or it cannot be read."
        )
    reader.add(file, data, base, ())
    return list(reader.layers.values())


class _LayerReader:
    def __init__(self, root: Path, read: Read) -> None:
        self.root, self.read = root, read
        self.layers: dict[Path, Layer] = {}

    def name(self, file: Path) -> str:
        shown = file.relative_to(self.root) if file.is_relative_to(self.root) else file
        return next((name for name, pack in PACKS.items() if pack == file), shown.as_posix())

    def add(self, file: Path, data: bytes, folder: str, children: tuple[Path, ...]) -> None:
        document, values = read_document(self.name(file), data)
        layer = Layer(file, data, document, validate(document, values), folder)
        chain = (*children, file)
        for index, written in enumerate(layer.settings.extends):
            try:
                parent, content = self._parent(written, chain)
            except ValueError as error:
                raise document.mistake(str(error), "extends", index) from None
            if parent not in self.layers:
                self.add(parent, content, os.path.relpath(parent.parent, self.root), chain)
        self.layers[file] = layer

    def _parent(self, written: str, chain: tuple[Path, ...]) -> tuple[Path, bytes]:
        if written.startswith("zoro:") and written not in PACKS:
            raise ValueError(unknown("pack", written, PACKS))
        file = PACKS.get(written) or Path(
            os.path.normpath(chain[-1].parent / os.path.expanduser(written))
        )
        if file in chain:
            raise ValueError(
                f"`extends` goes in a circle: {' -> '.join(map(self.name, (*chain, file)))}."
            )
        if len(self.layers) + len(chain) >= MAX_FILES:
            raise ValueError(f"A policy may be made of at most {MAX_FILES} files.")
        if (data := self.read(file)) is None:
            advice = did_you_mean(written, [*PACKS, *_neighbours(written, file)])
            raise ValueError(f"There is no policy file `{written}`.{advice}")
        return file, data


def _neighbours(written: str, file: Path) -> Iterable[str]:
    return (
        str(Path(written).parent / other.name)
        for other in file.parent.glob("*.y*ml")
        if other != file
    )
