import pytest

from tests.support.builtins import problems_in, problems_of_change
from zoro.plugins.elided import Elided

WRAPPERS = {
    "a.py": "def run(job):\n    start(job)\n    # {}\n{}",
    "a.ts": "function run(job) {{\n    start(job);\n    // {}\n{}}}\n",
    "a.jsx": "function run(job) {{\n    start(job);\n    /* {} */\n{}}}\n",
    "A.java": "class A {{ void run() {{\n    start();\n    // {}\n{}}} }}\n",
}


def lines(comment, path, below=""):
    return [
        problem.line for problem in problems_in(Elided, WRAPPERS[path].format(comment, below), path)
    ]


@pytest.mark.parametrize("path", WRAPPERS)
@pytest.mark.parametrize(
    "comment",
    [
        "...",
        "... existing code ...",
        "...existing properties",
        "… other handlers …",
        "... (validation as before)",
        "... parse the header ...",
        "Rest of the function remains the same",
        "rest of the file",
        "The remaining methods are unchanged.",
        "Previous implementation goes here",
        "Existing logic here",
        "[previous imports]",
        "(unchanged)",
        "Error handling omitted for brevity",
        "Keep the existing retry loop here",
        "Keep all other methods as they are",
        "Other fields stay the same",
        "other routes...",
        "same as before",
        "load_all and save_all remain as they were",
        "[No changes to the parser]",
        "Everything else is unchanged",
        "The rest of the code does not change",
        "All other functions are kept intact",
        "Continue with existing logic...",
        "Implement the other methods similarly",
        "Remaining code follows",
        "... (opening the socket and reading its greeting unchanged)",
        "Your original retry loop goes here",
        "These two methods are left out to keep this brief",
        "load() and save() omitted; no change there",
        "现有实现保持不变，此处不再赘述",
        "Original logic preserved",
        "For brevity, the other methods are not included",
        "Everything below this line stays the same",
        "Retry logic unchanged",
        "{existing code}",
        "(…)",
        "下面的代码和之前一样",
        "代码保持不变",
        "其余代码保持不变",
        "... 原有逻辑 ...",
        "此处省略参数校验",
        "其他字段同上",
        "后面的逻辑与之前相同",
    ],
)
def test_an_elision(comment, path):
    assert lines(comment, path) == [3]


@pytest.mark.parametrize(
    "comment",
    [
        "Other fields are unchanged",
        "Same as above, but for tuples",
        "Keep the original order",
        "same logic as above",
        "Same tests as above; nothing may differ",
        "Remaining methods",
        "... and then stop.",
        "...internals...",
        "... etc.",
        "... whose size is unchanged",
        "... (so a second call finds the cache warm)",
        "The body is left out to keep the log short",
        "其他逻辑不变，只是多了一层缓存",
        "Wait for the other workers...",
        "The rest of the code assumes a sorted list",
        "Existing code relies on this name",
        "Skipped for space characters",
        "其余元素保持不变",
        "省略号表示任意维度",
        "省略时使用默认值",
    ],
)
def test_a_remark_on_the_code_below(comment):
    assert lines(comment, "a.py", below="    stop(job)\n") == []


def test_a_place_for_the_readers_own_code():
    assert lines("Your previous error handling goes here", "a.py", below="    stop(job)\n") == [3]


def test_the_end_of_a_longer_sentence():
    assert (
        problems_in(
            Elided, "# Checked here so that it need not be in the\n# rest of the code.\nx = 1\n"
        )
        == []
    )


def test_a_sentence_that_runs_through_the_code():
    code = "# When the cart is paid ...\npay()\n# ... it should be empty ...\nassert not cart\n"
    assert problems_in(Elided, code) == []


def test_text_in_a_string_is_no_comment():
    code = (
        'PROMPT = """\n# ... existing code ...\n"""\n'
        'URL = "a#b"  # ... rest of the code unchanged\n'
    )
    assert [problem.line for problem in problems_in(Elided, code)] == [4]


WORK = "    open_queue(job)\n    for step in job.steps:\n        step.run()\n"


def in_place_of_code(new):
    before, after = (
        {"a.py": f"def run(job):\n    start(job)\n{middle}    stop(job)\n"}
        for middle in (WORK, new)
    )
    return [problem.line for problem in problems_of_change(Elided, before, after)]


@pytest.mark.parametrize(
    "comment", ["Steps as before", "handle the other cases", "The usual ...", "其他配置项照旧"]
)
def test_vaguer_words_count_where_code_was_taken_out(comment):
    assert in_place_of_code(f"    # {comment}\n") == [3]
    assert in_place_of_code(f"    # {comment}\n{WORK}") == []


@pytest.mark.parametrize(
    "comment", ["The rest is handled by stop()", "Stopping is safe here", "... existing code ..."]
)
def test_a_change_adds_nothing_for_a_reason_or_for_a_plain_elision(comment):
    assert in_place_of_code(f"    # {comment}\n") == []


@pytest.mark.parametrize(
    ("path", "template", "rows"),
    [
        ("a.py", "SIZES = {{\n    'a': 1,\n{}}}\n", "    'b': 2,\n    'c': 3,\n"),
        ("a.py", "SIZES = [\n    1,\n{}    9,\n]\n", "    2,\n    3,\n"),
        ("a.js", "const sizes = {{\n    a: 1,\n{}}};\n", "    b: 2,\n    c: 3,\n"),
    ],
)
def test_bare_dots_among_data_count_only_in_the_place_of_rows(path, template, rows):
    marker = "#" if path == "a.py" else "//"
    dotted = template.format(f"    {marker} ...\n")
    assert problems_in(Elided, dotted, path) == []
    assert [
        problem.line
        for problem in problems_of_change(Elided, {path: template.format(rows)}, {path: dotted})
    ] == [3]
    assert problems_in(Elided, template.format(f"    {marker} ... other sizes\n"), path)


def test_dots_after_code_must_speak_of_code():
    assert (
        problems_in(Elided, "LOW = 1  # … other scripts' sign\nHIGH = 2  # … other marks\n") == []
    )
    assert problems_in(Elided, "LOW = 1  # … other settings\n")
