"""The coding agents whose hook Zoro can be."""

from zoro.servers.hosts import claude_code, codex, cursor, gemini_cli, opencode
from zoro.servers.hosts.host import Host

HOSTS: dict[str, Host] = {
    "claude-code": claude_code,
    "codex": codex,
    "cursor": cursor,
    "gemini-cli": gemini_cli,
    "opencode": opencode,
}
