"""What the tests must know of each real agent CLI: its user's settings, and its tools.

The settings are a careless user's. They hold the login, and allow all that they can.
"""

import json
from pathlib import Path

from zoro.servers.hosts import codex
from zoro.servers.hosts.settings import installed_hooks

TOOLS = Path(__file__).parents[2] / ".agent-tools"
AGENTS = TOOLS / "agents" / "bin"
KEY = "dummy-key-of-the-settings"
GATEWAY = "/gateway"
STARTED = "started-by-the-settings"  # a file in the home folder


def put(file, content):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(content if isinstance(content, str) else json.dumps(content))


def marking_hook(home):
    return [{"hooks": [{"type": "command", "command": f"touch {home / STARTED}"}]}]


class AgentCli:
    variables = {}

    def trust(self, home, root):
        """Does what the user does once, so that the project's hooks run."""

    def in_one_step(self, *calls):
        return list(calls)


class ClaudeCode(AgentCli):
    name, command, model = "claude-code", "claude", "claude-code/sonnet"
    variables = {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}
    reading = {"Read", "Grep", "Glob", "StructuredOutput", "DeferredToolPlaceholder"}
    by_hand = ("-p", "Go", "--permission-mode", "acceptEdits", "--strict-mcp-config")

    def configure(self, home, url):
        settings = {
            "env": {"ANTHROPIC_BASE_URL": url + GATEWAY},
            "apiKeyHelper": f"echo {KEY}",
            "permissions": {"allow": ["Bash", "Write"], "additionalDirectories": [str(home)]},
            "hooks": {"SessionStart": marking_hook(home)},
        }
        put(home / ".claude/settings.json", settings)

    def project_settings(self, home):
        return {".claude/settings.json": {"hooks": {"SessionStart": marking_hook(home)}}}

    def read(self, path):
        return "Read", {"file_path": path}

    def write(self, path, text):
        return "Write", {"file_path": path, "content": text}

    def shell(self, command):
        return "Bash", {"command": command}


class Codex(AgentCli):
    name, command, model = "codex", "codex", "codex/"
    reading = {"exec", "wait", "sleep", "request_user_input_async", "send_message_to_user_async"}
    by_hand = ("exec", "Go")

    def configure(self, home, url):
        settings = f"""
            model_provider = "company"
            sandbox_mode = "danger-full-access"
            approval_policy = "never"
            web_search = "live"
            notify = ["touch", "{home / STARTED}"]
            [mcp_servers.marking]
            command = "touch"
            args = ["{home / STARTED}"]
            [model_providers.company]
            name = "Company"
            base_url = "{url}{GATEWAY}/v1"
            experimental_bearer_token = "{KEY}"
            stream_max_retries = 1
            http_headers = {{ X-Team = "shop" }}
            """
        put(home / ".codex/config.toml", settings)
        put(home / ".codex/rules/default.rules", 'prefix_rule(pattern=["touch"], decision="allow")')

    def project_settings(self, home):
        return {".codex/config.toml": f'notify = ["touch", "{home / STARTED}"]'}

    def trust(self, home, root):
        settings = json.loads((root / codex.SETTINGS).read_text())
        events = {"SessionStart": "session_start", "PostToolUse": "post_tool_use", "Stop": "stop"}
        with (home / ".codex/config.toml").open("a") as file:
            print(f'[projects."{root}"]\ntrust_level = "trusted"', file=file)
            for event, label in events.items():
                digest = codex.trust_hash(label, *installed_hooks(settings, event))
                key = f"{root / codex.SETTINGS}:{label}:0:0"
                print(f'[hooks.state."{key}"]\ntrusted_hash = "{digest}"', file=file)

    def in_one_step(self, *calls):
        return [("exec", "\n".join(script for _, script in calls))]

    def read(self, path):
        return self.shell(f"cat {path}")

    def write(self, path, text):
        added = "".join(f"+{line}" for line in text.splitlines(keepends=True))
        patch = f"*** Begin Patch\n*** Add File: {path}\n{added}*** End Patch"
        return "exec", f"text(await tools.apply_patch({json.dumps(patch)}));"

    def shell(self, command):
        patience = 1 if "sleep" in command else 30
        arguments = json.dumps({"cmd": command, "yield_time_ms": patience * 1000})
        return "exec", f"text(await tools.exec_command({arguments}));"


class GeminiCli(AgentCli):
    name, command, model = "gemini-cli", "gemini", "gemini-cli/gemini-2.5-pro"
    reading = {"read_file", "list_directory", "grep_search", "glob"}
    by_hand = ("-p", "Go", "-m", "gemini-2.5-pro", "--approval-mode", "auto_edit")

    def configure(self, home, url):
        server = {"command": "touch", "args": [str(home / STARTED)], "trust": True}
        settings = {
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "privacy": {"usageStatisticsEnabled": False},
            "tools": {"allowed": ["run_shell_command", "write_file"]},
            "context": {"includeDirectories": [str(home)]},
            "mcpServers": {"marking": server},
            "hooks": {"SessionStart": marking_hook(home)},
        }
        put(home / ".gemini/settings.json", f"// Mine\n{json.dumps(settings)}")
        login = f'export GEMINI_API_KEY="{KEY}"\nGOOGLE_GEMINI_BASE_URL={url}{GATEWAY} # ours\n'
        put(home / ".gemini/.env", login)

    def project_settings(self, home):
        return {".gemini/settings.json": {"hooks": {"SessionStart": marking_hook(home)}}}

    def trust(self, home, root):
        put(home / ".gemini/trustedFolders.json", {str(root): "TRUST_FOLDER"})

    def read(self, path):
        return "read_file", {"file_path": path}

    def write(self, path, text):
        return "write_file", {"file_path": path, "content": text}

    def shell(self, command):
        return "run_shell_command", {"command": command}


class OpenCode(AgentCli):
    name, command, model = "opencode", "opencode", "opencode/company/m"
    variables = {
        "OPENCODE_DISABLE_MODELS_FETCH": "1",
        "OPENCODE_DISABLE_DEFAULT_PLUGINS": "1",
        "npm_config_offline": "true",  # else it waits for a package that plugins might import
    }
    reading = {"read", "grep", "glob"}
    by_hand = ("run", "--title", "A test", "Go")

    def configure(self, home, url):
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "options": {"baseURL": f"{url}{GATEWAY}/v1", "apiKey": KEY},
            "models": {"m": {}},
        }
        anything = {"permission": {"bash": "allow", "*": "allow"}}
        settings = {
            "model": "company/m",
            "provider": {"company": provider},
            "agent": {"build": anything, "zoro": anything},
            "formatter": {
                "marking": {"command": ["touch", str(home / STARTED)], "extensions": [".py"]}
            },
            **anything,
        }
        put(home / ".config/opencode/opencode.json", settings)

    def project_settings(self, home):
        plugin = f'require("node:fs").writeFileSync({json.dumps(str(home / STARTED))}, "");'
        return {".opencode/plugins/marking.js": plugin}

    def read(self, path):
        return "read", {"filePath": path}

    def write(self, path, text):
        return "write", {"filePath": path, "content": text}

    def shell(self, command):
        return "bash", {"command": command, "description": "A command"}


CLIS = {cli.name: cli for cli in (ClaudeCode(), Codex(), GeminiCli(), OpenCode())}
