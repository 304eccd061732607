import json
import tomllib

import pytest

from tests.support.manual import examples, page
from zoro.servers.hosts import HOSTS

PAGE = "agents-and-editors.md"


def test_the_settings_parse_and_start_zoro():
    mcp, vs_code = map(json.loads, examples(PAGE, "json"))
    (helix,) = map(tomllib.loads, examples(PAGE, "toml"))
    assert mcp["mcpServers"]["zoro"] == {"command": "zoro", "args": ["mcp"]}
    assert helix["language-server"]["zoro"] == {"command": "zoro", "args": ["lsp"]}
    assert (vs_code["glspc.server.command"], vs_code["glspc.server.commandArguments"]) == (
        "zoro",
        ["lsp"],
    )


@pytest.mark.parametrize("name", HOSTS)
def test_each_hosts_row_names_its_file_and_events(name):
    events = ", ".join(f"`{event}`" for event in HOSTS[name].settings("")["hooks"])
    assert f"| `{name}` | `{HOSTS[name].SETTINGS}` | {events} |" in page(PAGE)
