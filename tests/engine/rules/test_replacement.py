import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.policies import fixed, lines, rule

IMPORT = "from utils.http import fetch"
SWAP = rule(replacement="requests.get -> fetch", **{"import": IMPORT})


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ("requests.get(u)", "IMPORT\nfetch(u)"),
        (
            "import requests as r  # why\n\nr.get( u ,t=1)  # a\nr.get(r.get(u))\n",
            "import requests as r  # why\nIMPORT\n\nfetch( u ,t=1)  # a\nfetch(fetch(u))\n",
        ),
        (
            '#!/bin/python\n"""Doc."""\ndef f():\n\timport requests\n\trequests.get(u)\n',
            '#!/bin/python\n"""Doc."""\nIMPORT\ndef f():\n\timport requests\n\tfetch(u)\n',
        ),
        (
            "#!/bin/python\n# Of f.\ndef f(): requests.get(u)\n",
            "#!/bin/python\nIMPORT\n# Of f.\ndef f(): fetch(u)\n",
        ),
        ("# Licence\n\nrequests.get(u)\n", "# Licence\n\nIMPORT\nfetch(u)\n"),
        (
            "from __future__ import annotations\nrequests.get(u)\nimport a\n",
            "from __future__ import annotations\nIMPORT\nfetch(u)\nimport a\n",
        ),
        (
            "import sys\nsys.path.append(p)\nimport requests\nrequests.get(u)\n",
            "import sys\nsys.path.append(p)\nimport requests\nIMPORT\nfetch(u)\n",
        ),
        ("import requests; requests.get(u)\n", "IMPORT\nimport requests; fetch(u)\n"),
        (
            "IMPORT, other\nfrom requests import get\nget(u)\n",
            "IMPORT, other\nfrom requests import get\nfetch(u)\n",
        ),
        (
            "import a\ns = '😀中'; [*requests.get(u)]\n",
            "import a\nIMPORT\ns = '😀中'; [*fetch(u)]\n",
        ),
        ("import a\nx = (requests\n  .get(u))\n", "import a\nIMPORT\nx = (fetch(u))\n"),
        (
            "import a\nx = " + "(" * 3000 + "requests.get(u)" + ")" * 3000,
            "import a\nIMPORT\nx = " + "(" * 3000 + "fetch(u)" + ")" * 3000,
        ),
    ],
    ids=range(12),
)
def test_the_fix(code, wanted):
    result = fixed(SWAP, code.replace("IMPORT", IMPORT).encode())
    assert result.decode() == wanted.replace("IMPORT", IMPORT)
    assert lines(SWAP, result) == []


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8-sig", "\r\n"), ("gbk", "\n"), ("utf-8", "\r")]
)
def test_encoding_and_line_ends_stay(encoding, end):
    head = f"# coding: {encoding.removesuffix('-sig')}{end}import requests{end}"
    result = fixed(SWAP, f"{head}页 = requests.get('中')".encode(encoding))
    assert result == f"{head}{IMPORT}{end}页 = fetch('中')".encode(encoding)


@pytest.mark.parametrize(
    "code",
    [
        "def f(fetch):\n  requests.get(u)\n",
        "requests.get(u)\nfetch = 1\n",
        "from other import fetch\nrequests.get(u)\n",
        "try: import httpx as requests\nexcept ImportError: import requests\nrequests.get(u)\n",
        "(requests  # why\n  .get(u))\n",
        "print 'old'\nimport requests\nrequests.get(u)\n",
    ],
)
def test_a_call_that_cannot_be_fixed_safely_is_still_reported(code):
    assert len(lines(SWAP, code)) == 1
    assert fixed(SWAP, code) == code.encode()


def test_the_new_function_may_call_the_old_one():
    code = (
        "import requests\ndef fetch(u):\n  return requests.get(u)\n"
        "def _retry(u):\n  return requests.get(u)\n"
    )
    assert lines(SWAP, code, "src/utils/http.py") == [5]
    assert fixed(SWAP, code, "src/utils/http.py") == code.encode()


@pytest.mark.parametrize(
    ("keys", "code", "wanted"),
    [
        ({"replacement": "print -> log.info"}, "log = L()\nprint(1)", "log = L()\nlog.info(1)"),
        ({"replacement": "print -> log.info"}, "print(1)", "print(1)"),
        (
            {"replacement": "time.time -> time.monotonic"},
            "import time\ntime.time()",
            "import time\ntime.monotonic()",
        ),
        (
            {"replacement": "time.time -> time.monotonic"},
            "from time import time\ntime()",
            "from time import time\ntime()",
        ),
        (
            {"replacement": "f -> a.b.g", "import": "import a.b"},
            "import a.c\nf()",
            "import a.c\nimport a.b\na.b.g()",
        ),
        (
            {"replacement": "f -> g", "import": "from a import h as g, i"},
            "f()",
            "from a import h as g\ng()",
        ),
        (
            {"replacement": "open -> open", "import": "from a import open"},
            "open()",
            "from a import open\nopen()",
        ),
    ],
)
def test_other_shapes_of_replacement(keys, code, wanted):
    assert fixed(rule(**keys), code) == wanted.encode()


def test_a_name_without_its_module_is_not_fixed_into_a_wrong_one():
    swap, code = (
        rule(replacement="datetime.utcnow -> datetime.now"),
        "import datetime\ndatetime.datetime.utcnow()",
    )
    assert (lines(swap, code), fixed(swap, code)) == ([2], code.encode())


STATEMENTS = [
    *(
        '"""Doc."""',
        "import requests",
        "from a import (b,\n  c)",
        "# note",
        "",
        "x = 1; import d",
        "\f",
        IMPORT,
    ),
    *(
        "requests.get(u)",
        "def f():\n    return requests.get(u)",
        "if x:\n    import e\n    # inner",
        "import g \\\n  as h",
    ),
]


@given(
    st.lists(st.sampled_from(STATEMENTS), max_size=7),
    st.sampled_from(["\n", "\r\n"]),
    st.booleans(),
)
def test_a_fix_parses_settles_and_changes_nothing_else(statements, end, final_newline):
    code = ("\n".join([*statements, "requests.get(u)"]) + "\n" * final_newline).replace("\n", end)
    result = fixed(SWAP, code.encode()).decode()
    assert ast.get_docstring(ast.parse(result)) == ast.get_docstring(ast.parse(code))
    assert lines(SWAP, result.encode()) == []
    if "\n" in code:
        assert result.replace(IMPORT + end, "") == code.replace(IMPORT + end, "").replace(
            "requests.get", "fetch"
        )
