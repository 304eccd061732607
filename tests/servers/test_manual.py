import json
import tomllib

import pytest

from tests.support.manual import examples, page
from zoro.servers.hosts import HOSTS


def test_the_settings_parse_and_start_zoro():
    (mcp,) = map(json.loads, examples("agents.md", "json"))
    (vs_code,) = map(json.loads, examples("editors.md", "json"))
    (helix,) = map(tomllib.loads, examples("editors.md", "toml"))
    assert mcp["mcpServers"]["zoro"] == {"command": "zoro", "args": ["mcp"]}
    assert helix["language-server"]["zoro"] == {"command": "zoro", "args": ["lsp"]}
    assert (vs_code["glspc.server.command"], vs_code["glspc.server.commandArguments"]) == (
        "zoro",
        ["lsp"],
    )


@pytest.mark.parametrize("name", HOSTS)
def test_each_hosts_row_names_its_file(name):
    assert f"| `{name}` | `{HOSTS[name].SETTINGS}`" in page("agents.md")
