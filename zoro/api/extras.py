"""What needs more than the plain install."""

from importlib.util import find_spec
from typing import NamedTuple

from zoro.core.errors import UsageError


class Extra(NamedTuple):
    name: str
    purpose: str
    modules: tuple[str, ...]

    @property
    def installed(self) -> bool:
        return all(map(find_spec, self.modules))

    @property
    def remedy(self) -> str:
        wanted = f"'.[{self.name}]'"
        return f"In Zoro's clone, run pipx install --force {wanted}, or pip install {wanted}"

    def require(self) -> None:
        if not self.installed:
            raise UsageError(f"{self.purpose} needs the extra `{self.name}`. {self.remedy}")


LOCAL = Extra("local", "A local/ model", ("mistralrs", "huggingface_hub"))
LSP = Extra("lsp", "zoro lsp", ("pygls",))
MCP = Extra("mcp", "zoro mcp", ("mcp",))
WEB = Extra("web", "zoro serve", ("starlette", "uvicorn"))
ANTHROPIC = Extra("anthropic", "An anthropic/ model", ("anthropic",))
EXTRAS = (ANTHROPIC, LOCAL, LSP, MCP, WEB)
