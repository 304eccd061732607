import json
import os
import sys

import pytest
from mcp import Client, StdioServerParameters

from tests.support.repo import ZORO

pytestmark = pytest.mark.anyio
POLICY = """
models: {mentor: openai/mentor}
project_rules:
  project_conventions:
    - {rule: no_sleep, pattern: sleep, paths: ["app/**"], message: Do not sleep}
"""


@pytest.fixture
def anyio_backend():
    return "asyncio"


def connected(repo):
    return Client(
        StdioServerParameters(command=ZORO, args=["mcp"], cwd=repo.root, env=dict(os.environ))
    )


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


async def test_checks_and_reviews(repo, chat):
    repo.commit({"zoro.yaml": POLICY, "old.py": "print(missing)\n"})
    repo.write({"new.py": "def double(x):\n    return 2 * x\n"})
    chat.says("mentor", json.dumps({"major_issues": [], "overall_score": 9}))
    async with connected(repo) as client:
        assert all(
            tool.output_schema and tool.description for tool in (await client.list_tools()).tools
        )
        whole = await call(client, "check_paths", paths=["old.py"])
        assert (whole["verdict"], whole["findings"][0]["rule"]) == ("fail", "ruff/F821")
        assert (await call(client, "check_change"))["verdict"] == "pass"
        assert (await call(client, "check_change", base="nowhere"))["verdict"] == "incomplete"
        assert (await call(client, "review", need="Double it"))["review"]["ruling"] == "approved"
        repo.write({os.fsdecode(b"caf\xe9.py"): "print(missing)\n"})
        assert "caf?.py" in str(await call(client, "check_change"))
    assert "Double it" in chat.prompts("mentor")[0]


async def test_rules_and_errors(repo):
    repo.commit({"zoro.yaml": POLICY})
    async with connected(repo) as client:
        for path, applies in ("app/new.py", True), ("other.py", False):
            listed = await call(client, "list_rules", path=path)
            assert ("no_sleep" in [rule["id"] for rule in listed["rules"]]) == applies
        assert (await call(client, "explain_rule", rule="code/stub"))["examples"]
        misspelt = await client.call_tool("explain_rule", {"rule": "no_slep"})
        assert misspelt.is_error and "no_sleep" in misspelt.content[0].text
        missing = await client.call_tool("check_paths", {"paths": ["gone.py"]})
        assert missing.is_error and "no such file" in missing.content[0].text


async def test_verify_runs_the_tests(repo):
    test = "from rates import RATE\n\n\ndef test_rate():\n    assert RATE == 2\n"
    policy = f"tests: {{command: {sys.executable} -m pytest}}"
    repo.commit({"zoro.yaml": policy, "rates.py": "RATE = 2\n", "test_rates.py": test})
    repo.write({"rates.py": "RATE = 3\n"})
    async with connected(repo) as client:
        tested = await call(client, "verify")
        untested = await call(client, "verify", tests=False)
    assert tested["verdict"] == "fail"
    assert tested["tests"]["failed"] == 1
    assert "assert 3 == 2" in tested["findings"][0]["proof"]["output"]
    assert untested["verdict"] == "pass"
    assert untested["stages"][1]["ran"] is False
