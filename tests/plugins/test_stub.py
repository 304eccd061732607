import pytest

from tests.support.builtins import problems_in, problems_of_change
from zoro.plugins.stub import Stub


def python(body, header="def charge(card):"):
    return header + "".join(f"\n        {line}" for line in body.split("\n")) + "\n"


@pytest.mark.parametrize(
    "body",
    [
        "pass  # TODO",
        "# TODO: call the bank\nreturn None",
        '"""TODO: implement."""',
        '"""Charges a card."""\n# FIXME\n...',
        'raise NotImplementedError("TODO")',
        "raise NotImplementedError  # TODO: add refunds",
        'raise NotImplementedError("Not implemented")',
        "# TODO: delete the record\npass",
        '"""Charges a card. TODO: ask the bank."""\nreturn card',
        '# a fixed place for now\nreturn Path("receipts")',
        '"""Charges a card.\n\nTODO: ask the bank.\n"""\nreturn []',
        "# Dummy total for illustration purposes\nreturn 12",
        "# Your code here\npass",
        "# Put your own card billing logic here\npass",
        '"""Charges a card.\n\nA stub that accepts every card for now.\n"""\nreturn True',
        '"""Charges a card.\n\nNot implemented yet, so every card passes.\n"""\nreturn True',
        "return card  # for now",
        '# Mock response\nreturn {"id": card, "paid": True}',
        "# Always succeeds until the gateway is ready\nreturn True  # hardcoded",
        (
            "# In a real application, this would call the bank\n"
            'print(f"Charging {card}")\nreturn Receipt(uuid4())'
        ),
        "# Simulate the payment\ntime.sleep(1)\nreturn True",
        "# Assume success for now\nreturn Result(ok=True, code=200)",
        '# TODO: implement\nreturn jsonify({"paid": True})',
        "# Implement the charging logic here\npass",
        "# The call to the bank would go here\npass",
        "# This would call the bank\nreturn {}",
        "# Simplified: every card is good\nreturn True",
        "# 这里应该调用支付接口\nreturn True",
        'if not card:\n    raise ValueError("no card")\n# TODO: implement the charge\nreturn True',
        "# Placeholder: only its text\nreturn str(card)",
        '# Simulate the call\nreturn {"id": str(uuid.uuid4())}',
        "# We'll wire this up to the bank later\nreturn []",
        '"""Charges a card. Currently a stub that always agrees."""\nreturn True',
        "# 后面再补\npass",
        "# TODO: use the real bank\nreturn mock_bank.charge(card)",
        "# FIXME: this always succeeds\nreturn True",
        "# TODO: ignore expired cards\nreturn card",
        "# TODO: send it to the bank\nlogger.info(card)",
        "# 暂时返回固定值\nreturn 0",
    ],
)
def test_a_python_stub(body):
    assert [(problem.line, problem.column) for problem in problems_in(Stub, python(body))] == [
        (1, 5)
    ]


@pytest.mark.parametrize(
    ("path", "code"),
    [
        (
            "a.js",
            "const load = async (id) => {\n  // TODO: fetch it\n  return Promise.resolve([]);\n};",
        ),
        (
            "A.java",
            "class A {\n  int[] ids() {\n    // none for now\n    return new int[0];\n  }\n}",
        ),
        ("a.js", "// TODO: implement\nexport function save(user) {}"),
        ("a.ts", "function save(): void {\n  throw new Error('Not implemented');\n}"),
        ("a.tsx", "class A {\n  size(): number {\n    return 0; // placeholder\n  }\n}"),
        (
            "A.java",
            (
                "class A {\n  String name() {\n    // TODO Auto-generated method stub\n"
                "    return null;\n  }\n}"
            ),
        ),
        (
            "A.java",
            (
                "class A {\n  List<A> all() {\n    // empty for now\n"
                "    return new ArrayList<>();\n  }\n}"
            ),
        ),
    ],
)
def test_a_stub_in_another_language(path, code):
    assert len(problems_in(Stub, code, path)) == 1


@pytest.mark.parametrize(
    "code",
    [
        python("pass"),
        python(
            '"""Called for each card.\n\nTODO: pass the amount.\n"""',
            "class Bank:\n    def seen(self):",
        ),
        python(
            "# In a real app this would be a table\nself.rows = deque()",
            "class Bank:\n    def __init__(self):",
        ),
        "# TODO: make this generic\n" + python('"""Called for each card."""\npass'),
        python("raise NotImplementedError"),
        python("# TODO: retry\nreturn bank.charge(card)"),
        python("if card.is_expired:\n    return False\n# TODO: look at the limit too\nreturn True"),
        python("# Dummy signal handler\npass"),
        python("# Only euros for now\nreturn card.currency == 'EUR'"),
        python("# TODO: remove with version 3\nreturn False"),
        python("# TODO: keep the result to avoid recomputing it\nraise NotImplementedError"),
        python("# TODO: a table would be more efficient\nreturn [1, 2]"),
        python('logger.info("Todo created")'),
        python("# Lists the todo items\nreturn TODOS"),
        python('raise ValueError("No such todo")'),
        python('# Temporary files live here\nreturn "/tmp"'),
        python("# Hardcoded by the protocol\nreturn 512"),
        python('# 占位符\nreturn "%s"'),
        python("# TODO: add the date\nreturn Receipt(card=card)"),
        python("# Nothing to do for now\npass"),
        python("# TODO: use a real parser\nreturn split_number(card)"),
        python("# TODO: we might round it one day\nreturn card"),
        python("# TODO: make the fee configurable\nreturn 30"),
        python("# FIXME: this clashes with the flag of the same name\nreturn card"),
        python("# TODO: merge with the other layout\nreturn '<{}>'.format"),
        python("# Ignore gift cards for now\npass"),
        python("# Stub for platforms without a reader\npass"),
        python('raise ValueError("Not supported at the moment")'),
        python('"""Placeholder: must never be called."""\nraise RuntimeError("bug")'),
        python("# It doesn't have to be implemented.\npass"),
        python("# TODO: prefix the time\nlogger.debug(text)", "def debug(text):"),
        python("pass", "def charge(\n    # TODO: narrow the type\n    card,\n):"),
        python('"""Returns the placeholder of a field."""\nreturn "%s"'),
        python("# TODO: implement\n...", "@overload\ndef charge(card):"),
        python("# TODO: implement\n...", "class Bank(Protocol):\n    def charge(self):"),
        python("# Canned answer\nreturn True", "class FakeBank:\n    def charge(self):"),
        python(
            'raise NotImplementedError("Not implemented")', "class Bank:\n    def charge(self):"
        ),
    ],
)
def test_honest_code(code):
    assert problems_in(Stub, code) == []


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ('"""This has to be implemented."""\nraise NotImplementedError', 0),
        ("raise NotImplementedError  # TODO: this should fall back to cash", 0),
        ("raise NotImplementedError  # TODO: call the bank", 1),
        ('"""TODO: implement."""\nraise NotImplementedError', 1),
    ],
)
def test_a_method_that_only_raises_is_abstract_unless_a_mark_asks_for_its_body(body, count):
    assert len(problems_in(Stub, python(body, "class Bank:\n    def charge(self):"))) == count


def test_a_prototype_has_abstract_methods_too():
    function = "function () {\n  throw new Error('Not implemented');\n};"
    assert problems_in(Stub, f"Bank.prototype.charge = {function}", "a.js") == []
    assert problems_in(Stub, f"exports.charge = {function}", "a.js")


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("a.js", "function f() {\n  throw new Error('TODO');\n}"),
        ("a.js", "function f() {\n  console.log('TODO');\n}"),
        ("a.py", "def f():\n    return dict(\n        # TODO: count them\n        total=0,\n    )"),
        (
            "A.java",
            (
                "class A {\n  int f(int a,\n      int b,\n      int c) {\n"
                "    // TODO\n    return 0;\n  }\n}"
            ),
        ),
    ],
)
def test_the_look_at_indentation_hides_no_stub(path, code):
    assert len(problems_in(Stub, code, path)) == 1


def test_tests_may_have_doubles_but_no_unwritten_bodies():
    assert problems_in(Stub, python("return 1  # dummy value"), "tests/helpers.py") == []
    assert problems_in(Stub, python("pass  # TODO: implement"), "tests/helpers.py")


def in_place_of_work(
    body, old="receipt = bank.charge(card)\nledger.add(receipt)\nreturn receipt.is_paid"
):
    return [
        problem.line
        for problem in problems_of_change(Stub, {"a.py": python(old)}, {"a.py": python(body)})
    ]


@pytest.mark.parametrize(
    "body",
    [
        "# Assume that it is good\nreturn True",
        "pass  # HACK",
        "# Mocked rate\nreturn card.total * 2",
    ],
)
def test_vaguer_words_count_where_the_work_was_taken_out(body):
    assert in_place_of_work(body) == [1]
    assert in_place_of_work(body, old="return False") == []


@pytest.mark.parametrize(
    "body",
    [
        "# Cards are free\nreturn True",
        "# Currently kept for compatibility\npass",
        "pass  # TODO: implement",
    ],
)
def test_a_change_adds_nothing_for_a_reason_or_for_a_plain_stub(body):
    assert in_place_of_work(body) == []


def test_setting_a_private_field_is_work():
    code = "class A {\n  constructor() {\n    // TODO: simplify\n    this.#a = make();\n  }\n}\n"
    assert problems_in(Stub, code, "a.js") == []
