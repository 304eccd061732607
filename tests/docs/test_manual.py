"""Every command line in the manual and in `--help` parses, and every link leads somewhere."""

import itertools
import re
import shlex
from pathlib import Path
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from zoro.cli.completion import parsers_in, whole_parser
from zoro.cli.dispatch import dispatch

ROOT = Path(__file__).parents[2]
PAGES = [
    str(file.relative_to(ROOT))
    for glob in ("*.md", "docs/**/*.md", "examples/*.md")
    for file in ROOT.glob(glob)
]
WHOLE = whole_parser()
COMMANDS = [parser.prog for parser in parsers_in(WHOLE)]
CALL = re.compile(
    r"""(?:^\s*|\$ |&& |-- |exec |run: |/bin/)(zoro [a-z-](?:"[^"\n]*"|(?!  |[#<>;&]| \| ).)*)""",
    re.M,
)
STAND_INS = {
    "HOST": "cursor",
    "SHELL": "bash",
    "I/N": "1/2",
    "N": "1",
    "ID": "1",
    "FORMAT=FILE": "json=a",
}


def tokens(page):
    for token in MarkdownIt("js-default").parse((ROOT / page).read_text("utf-8")):
        yield from (token, *(token.children or ()))


def spellings(call):
    """In a synopsis, brackets mark what is optional and bars mark choices."""
    words = [word.strip("[]…") for word in shlex.split(call.replace("…|", "|"))[1:]]
    return itertools.product(
        *([STAND_INS.get(choice, choice) for choice in word.split("|")] for word in words)
    )


def refused(calls, partial=False):
    """Running text may name a command or a flag without the values that it needs."""
    return [
        f"{call}: {complaint}"
        for call in calls
        for words in spellings(call)
        if (complaint := complaint_about(words))
        and not (partial and re.search("required|expected one", complaint))
    ]


def complaint_about(words):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("argparse.ArgumentParser.error", lambda _, message: pytest.fail(message))
        try:
            WHOLE.parse_args(words)
        except SystemExit:  # --help or --version
            return None
        except pytest.fail.Exception as complaint:
            return str(complaint)
    return None


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples_that_parse(command, capsys):
    with pytest.raises(SystemExit):
        dispatch([*command.split()[1:], "--help"])
    calls = CALL.findall(capsys.readouterr().out.partition("examples:")[2])
    assert any(call.startswith(command) for call in calls)
    assert refused(calls) == []


@pytest.mark.parametrize("page", sorted(set(PAGES) - {"docs/surface.md"}))
def test_command_lines_parse(page):
    def calls(kind):
        code = "\n".join(token.content for token in tokens(page) if token.type == kind)
        return CALL.findall(re.sub(r" *\\\n *", " ", code))

    assert refused(calls("fence")) + refused(calls("code_inline"), partial=True) == []


@pytest.mark.parametrize(
    "line", ["zoro chek", "zoro check --stage", "zoro runs undo|redo", "zoro runs rate  # a rating"]
)
def test_a_wrong_command_line_is_noticed(line):
    assert len(refused(CALL.findall(f"$ {line}"))) == 1


def anchors(page):
    titles = (
        title
        for opening, title in itertools.pairwise(tokens(page))
        if opening.type == "heading_open"
    )
    texts = ("".join(part.content for part in title.children) for title in titles)
    return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in texts}


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_resolve(page):
    def resolves(link):
        path, _, anchor = unquote(link).partition("#")
        target = (ROOT / page).parent / path if path else ROOT / page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = [token.attrs.get("href") or token.attrs.get("src") for token in tokens(page)]
    assert [link for link in links if link and "://" not in link and not resolves(link)] == []
