"""Renders the templates of prompts/, or the project's own versions of them."""

import re
from importlib.resources import files

from jinja2 import ChoiceLoader, FileSystemLoader, FunctionLoader, PrefixLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from zoro.core.errors import UsageError
from zoro.policy.project import ConfiguredProject


class Prompts:
    """A project's template replaces Zoro's, which it can extend or include as `zoro/NAME`."""

    def __init__(self, project: ConfiguredProject) -> None:
        self._settings = project.settings
        self._folder = project.policy().context.prompts.rstrip("/")
        own = FileSystemLoader(str(files("zoro") / "prompts"))
        self._templates = ImmutableSandboxedEnvironment(
            loader=ChoiceLoader([FunctionLoader(self._override), own, PrefixLoader({"zoro": own})]),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.filters["fenced"] = fenced

    def render(self, name: str, /, **values: object) -> str:
        """Gives the text of the template file `name`. The door masks it."""
        try:
            return self._templates.get_template(name).render(values).strip()
        except Exception as error:  # a template is a program, and can fail in any way
            if not any(path.startswith(f"{self._folder}/") for path in self._settings.ids):
                raise
            line = f", line {number}" if (number := getattr(error, "lineno", None)) else ""
            template = getattr(error, "name", None) or name
            raise UsageError(
                f"The prompt {self._folder}/{template}{line} cannot be rendered: {error}"
            ) from error

    def _override(self, name: str) -> str | None:
        source = self._settings.source(f"{self._folder}/{name}")
        return source.text if source else None


def fenced(text: str, language: str = "") -> str:
    """Gives a code block that nothing in the text can close."""
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text.removesuffix(chr(10))}\n{fence}"
