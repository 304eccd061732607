import pytest

from zoro.loop.context.ranking import named_in, rank
from zoro.workspace.project import Project

FILES = {
    "app/orders.py": "from app.money import cents\n\n\ndef cancel(it):\n    return cents(it)\n",
    "app/money.py": "def cents(amount):\n    return amount\n",
    "app/users.py": "def find(name):\n    return name\n",
    "app/misc.py": "# 节假日\ndef parse_day(text):\n    return text\n",
    "app/other.py": "def day():\n    return 'parse'\n",
    "web/cart.js": "const { wrap } = require('./reply');\n",
    "web/reply.js": "function wrap() {}\n",
    "tests/test_orders.py": "",
}


@pytest.mark.parametrize(
    ("need", "best", "related"),
    [
        (
            "Let an order be cancelled twice",
            "app/orders.py",
            {"app/money.py", "tests/test_orders.py"},
        ),
        ("订单可以重复取消", "app/orders.py", {"app/money.py"}),
        ("跳过节假日", "app/misc.py", set()),
        ("让parse_day接受空值", "app/misc.py", set()),
        ("In cart.js, add users and orders", "web/cart.js", {"web/reply.js"}),
    ],
)
def test_files_are_ranked_by_words_names_and_imports(repo, need, best, related):
    repo.write(FILES)
    ranked = list(rank(Project.find(repo.root).work_tree(), need, lambda path: True))
    assert ranked[0] == best
    assert related <= set(ranked)


def test_importers_and_the_files_that_rules_name_count_too(repo):
    server = 'import { router } from "@/routes/users";\n'
    repo.write(
        {
            "src/routes/users.ts": "",
            "src/server.ts": server,
            "src/apiError.ts": "",
            "src/other.ts": "",
        }
    )
    files = Project.find(repo.root).work_tree()
    ranked = rank(files, "Edit users.ts", lambda path: True, named_in(files, "Throw ApiError"))
    assert set(ranked) == {"src/routes/users.ts", "src/server.ts", "src/apiError.ts"}
