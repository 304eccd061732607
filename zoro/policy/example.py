"""An example of a rule. It stands apart from the plugin API, which only workers need to load."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Example:
    """An example that needs more than its code."""

    code: str
    path: str | None = None
    fixed: str | None = None  # what the fix must turn it into
    before: str | None = None  # the file before the change
    files: Mapping[str, str] = field(default_factory=dict)  # other files of the project
    # Other files that the change touches, as they were. None is for a new one, and one that
    # `files` lacks is deleted.
    files_before: Mapping[str, str | None] = field(default_factory=dict)
