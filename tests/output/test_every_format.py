import json
import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tests.support.reports import FULL, saying
from zoro.core.finding import Unchecked
from zoro.core.report import Report, Run
from zoro.core.serial import report_from_dict
from zoro.output import FORMATS, render

PIECES = [
    *(
        "\n",
        "\r",
        "\r\n",
        "\t",
        " ",
        "\x1b[2J",
        "\x9b",
        "\x85",
        "\u2028",
        "\u202e",
        "\0",
        "%0A",
        "\\",
        "a",
        "几",
    ),
    *(
        "::error::x",
        "::",
        "##[error]x",
        "#",
        "[",
        "/close",
        "@octo",
        "#12",
        "`",
        "```",
        "~~~",
        "|",
        "> ",
        "- ",
    ),
    *(
        "<script>",
        "</pre>",
        "<!--",
        "&lt;",
        "![x](y)",
        "https://example.com/",
        "www.example.com",
        "*",
        "_",
    ),
]
foreign = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join)


@pytest.mark.parametrize("name", FORMATS)
def test_the_proof_and_dismissed_issues_are_shown(name):
    text = render(FULL, name)
    for expected in (
        "def test_empty",
        "ZeroDivisionError",
        "Negative numbers",
        "refuted",
        "test_negative",
        "1 passed",
    ):
        assert expected in text


@pytest.mark.parametrize("name", FORMATS)
def test_an_incomplete_verdict_is_shown(name):
    report = Report(unchecked=(Unchecked(None, "ruff", "crashed", "It crashed"),))
    assert "It crashed" in render(report, name)
    assert "interrupted" in render(Report(run=Run("r1", 1, "interrupted")), name)


@pytest.mark.parametrize("name", FORMATS)
def test_a_pass_says_nothing_of_gaps(name):
    assert "ncomplete" not in re.sub(
        "(?s)<style>.*</style>", "", render(Report(files_checked=1), name)
    )


@pytest.mark.parametrize("name", FORMATS)
@given(text=foreign)
@example(text="x\n  ::error::x")
@example(text="caf\udce9.py")
def test_foreign_text_acts_on_no_terminal_and_no_runner(name, text):
    output = render(saying(text), name)
    output.encode()
    assert not re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u202e]", output)
    assert "##[" not in output
    commands = [line for line in output.split("\n") if line.lstrip().startswith("::")]
    assert len(commands) == (6 if name == "github" else 0)


@given(foreign)
def test_json_reads_back_unchanged(text):
    assert report_from_dict(json.loads(render(saying(text), "json"))) == saying(text)


class Page(HTMLParser):
    """The tags of a page, and its text outside code."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.prose, self.in_code = set(), "", False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.in_code |= tag == "code"

    def handle_endtag(self, tag):
        self.in_code &= tag != "code"

    def handle_data(self, data):
        self.prose += " " if self.in_code else data


@given(foreign)
@example("```\n/close\n```\n@octo <b>")
def test_markdown_keeps_foreign_text_as_text(text):
    output = render(saying(text), "markdown")
    page = Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(output))
    assert page.tags <= {"h2", "h3", "p", "ul", "li", "strong", "code", "pre"}
    assert not re.search(r"@\w|#\d|://|www\.", page.prose)
    assert not re.search("(?m)^/", output)


@given(foreign)
def test_html_keeps_foreign_text_as_text(text):
    assert (
        Page(render(saying(text), "html")).tags - {"code"}
        <= Page(render(saying("plain"), "html")).tags
    )


def test_the_page_loads_nothing():
    assert not re.search(r"<script|<link|src=|href=|url\(|@import", render(FULL, "html"))


def test_text_and_json_import_nothing_heavy():
    script = (
        "import sys; from zoro.core.report import Report; from zoro.output import render;"
        "render(Report(), 'text'); render(Report(), 'json'); print(*sys.modules)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    assert not {"pydantic", "rich", "jinja2", "yaml", "zoro.output.sarif"} & set(loaded)
