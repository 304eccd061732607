import pytest

from tests.support.policies import load
from zoro.languages.source import Source
from zoro.policy.editing import with_plugin


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# only a comment",
        "---\n",
        "exclude: a  # kept",
        "  exclude: a\n",
        "exclude: a\n...\n",
        "{exclude: a}",
        "{}",
        "plugins:\nexclude: a\n",
        "plugins: old.py  # kept\n",
        "plugins: []\n",
        "plugins: [old.py,]\n",
        "plugins:\n- old.py\n",
        "\ufeff# 插件\r\nplugins:  # a - b\r\n    - old.py\r\nexclude: a\r\n",
    ],
)
def test_a_plugin_is_listed_and_every_byte_stays(text):
    new = with_plugin(Source("zoro.yaml", text.encode()), "new.py").data
    names = {plugin.name for plugin in load(text.encode()).plugins}
    assert {plugin.name for plugin in load(new).plugins} == {*names, "new.py"}
    remaining = iter(new)
    assert all(byte in remaining for byte in text.encode())
