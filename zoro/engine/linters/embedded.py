"""Settings that stand in a JSON file of the project's own, such as package.json."""

import json
from collections.abc import Iterator, Sequence

from zoro.languages.javascript.project import parse_json
from zoro.workspace.change import Snapshot


def with_trusted_keys(
    files: Snapshot, trusted: Snapshot, name: str, keys: Sequence[str]
) -> Iterator[tuple[str, bytes]]:
    """Yields each such file in which those keys differ. The rest stays as the change has it."""
    for path in {*files.named(name), *trusted.named(name)}:
        if files.ids.get(path) == trusted.ids.get(path):
            continue
        sources = (side.source(path) for side in (files, trusted))
        own, stored = (parse_json(source.text) if source else {} for source in sources)
        if any(own.get(key) != stored.get(key) for key in keys):
            others = {key: value for key, value in own.items() if key not in keys}
            settings = {key: stored[key] for key in keys if key in stored}
            yield path, json.dumps(others | settings).encode()
