import subprocess
import sys

import pytest
from lsprotocol import types

from tests.support.editor import editing
from zoro.core.finding import Edit
from zoro.languages.source import Source

pytestmark = pytest.mark.anyio
NO_SLEEP = (
    "project_rules:\n  project_conventions:\n"
    "    - {rule: no_sleep, pattern: sleep, message: Do not sleep}\n"
)


@pytest.fixture
def anyio_backend():
    return "asyncio"


def codes(diagnostics):
    return [diagnostic.code for diagnostic in diagnostics]


def applied(text, action):
    (changes,) = action.edit.changes.values()
    spans = ((change.range.start, change.range.end, change.new_text) for change in changes)
    edits = [
        Edit(a.line + 1, a.character + 1, b.line + 1, b.character + 1, new) for a, b, new in spans
    ]
    return Source("a.py", text.encode()).edited(edits).data.decode()


async def test_diagnostics_follow_the_unsaved_buffer(repo):
    repo.commit({"我的 app/a.py": "x = 1\n", ".gitignore": "built.py\n"})
    repo.write({"built.py": "print(missing)\n"})
    before = repo.contents()
    async with editing(repo.root) as editor:
        assert codes(await editor.open("我的 app/a.py", "x = missing\n")) == ["ruff/F821"]
        for text in ("x = miss\n", "x = mi\n", "x = 2\n"):
            editor.type("我的 app/a.py", text)
        assert await editor.diagnostics() == []
        assert codes(await editor.open("not/saved/yet.py", "print(missing)\n")) == ["ruff/F821"]
        editor.text_document_did_close(
            types.DidCloseTextDocumentParams(editor.named("not/saved/yet.py"))
        )
        assert await editor.diagnostics() == []
        assert await editor.open("built.py", "print(missing)\n") == []
    assert repo.contents() == before


@pytest.mark.parametrize(("encoding", "start"), [("utf-16", 14), ("utf-8", 20), ("utf-32", 13)])
async def test_columns_after_chinese_text_and_emoji(repo, encoding, start):
    async with editing(repo.root, encoding) as editor:
        (found,) = await editor.open("a.py", '\f# one line\r\nprint("中文😀", missing)\r\n')
    assert found.range == types.Range(types.Position(1, start), types.Position(1, start + 7))


async def test_fixing_ignoring_and_explaining(repo):
    text = "import os\r\n\r\nprint(missing)\r\n"
    async with editing(repo.root) as editor:
        unused, undefined = await editor.open("a.py", text)
        fix, *_ = await editor.actions("a.py", unused.range)
        assert applied(text, fix) == "\r\nprint(missing)\r\n"
        hover = await editor.text_document_hover_async(
            types.HoverParams(editor.named("a.py"), undefined.range.start)
        )
        assert "ruff/F821" in hover.contents.value and "Bad:" in hover.contents.value
        ignore, _ = await editor.actions("a.py", undefined.range)
        assert applied(text, ignore).endswith("  # zoro: ignore[ruff/F821] false alarm\r\n")
        editor.type("a.py", applied(text, ignore))
        assert codes(await editor.diagnostics()) == ["ruff/F401"]


async def test_the_policy_is_reloaded_and_a_broken_one_shows(repo):
    changed = types.DidChangeWatchedFilesParams(
        [types.FileEvent((repo.root / "zoro.yaml").as_uri(), types.FileChangeType.Changed)]
    )
    async with editing(repo.root) as editor:
        assert await editor.open("a.py", 'TEXT = """\nsleep\n"""\n') == []
        assert [watch.method for watch in editor.registered] == [
            types.WORKSPACE_DID_CHANGE_WATCHED_FILES
        ]
        repo.write({"zoro.yaml": NO_SLEEP})
        editor.workspace_did_change_watched_files(changed)
        (found,) = await editor.diagnostics()
        assert found.code == "no_sleep"
        assert not await editor.actions("a.py", found.range), "a comment would change the string"
        repo.write({"zoro.yaml": "exclud: []\n"})
        editor.text_document_did_save(types.DidSaveTextDocumentParams(editor.named("zoro.yaml")))
        (found,) = await editor.diagnostics()
        assert "could not check" in found.message and "exclude" in found.message


@pytest.mark.parametrize(("command", "library"), [("lsp", "pygls"), ("mcp", "mcp")])
def test_a_missing_extra_says_what_to_install(command, library):
    script = (
        f"import sys; from zoro.cli import main; sys.modules[{library!r}] = None; sys.exit(main())"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, command], capture_output=True, text=True, check=False
    )
    assert done.returncode == 2
    assert f"pip install '.[{command}]'" in done.stderr
