import pytest

from zoro.loop.context.commits import latest_commits
from zoro.loop.context.mentions import named_in
from zoro.loop.context.ranking import rank
from zoro.loop.context.terms import DETAIL_WEIGHT, Terms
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


def ranked(repo, need):
    files = Project.find(repo.root).work_tree()
    return list(rank(files, need, lambda path: True, commits=latest_commits(files)))


def test_a_model_is_found_by_its_definition_among_files_that_use_it_more(repo):
    view = "from shop.models import Book\n" + "Book.objects.filter(field=1)\n" * 9
    repo.write({f"shop/view_{number}.py": view for number in range(40)})
    repo.write({"shop/models.py": "class Book(Model):\n    title = Char()\n"})
    assert ranked(repo, "Add a field for the year to Book")[0] == "shop/models.py"


def test_a_go_method_belongs_in_the_file_of_its_type(repo):
    repo.write(
        {
            "go.mod": "module example.com/app\n",
            "state.go": "package app\n\ntype Cart struct{}\n",
            "print.go": "package app\n\n// A method for a Cart.\nfunc show(c Cart, d Cart) {}\n",
        }
    )
    assert ranked(repo, "Add a method Total to Cart")[0] == "state.go"


def test_a_route_brings_the_layers_below_it(repo):
    repo.write(
        {
            "src/userRouter.ts": 'import { list } from "./userController";\n',
            "src/userController.ts": 'import { all } from "./userRepository";\n',
            "src/userRepository.ts": 'import { Row } from "./rows";\n',
            "src/rows.ts": "export type Row = {};\n",
            "src/health.ts": "export const up = true;\n",
        }
    )
    found = ranked(repo, "Add a route that deletes a user")
    assert found[0] == "src/userRouter.ts"
    assert set(found[1:]) == {"src/userController.ts", "src/userRepository.ts", "src/rows.ts"}


@pytest.mark.parametrize(
    ("need", "is_ranked"), [("Cancel orders", False), ("Export it in orders/__init__.py", True)]
)
def test_a_file_that_only_marks_a_package_ranks_only_when_it_is_named(repo, need, is_ranked):
    repo.write({"orders/__init__.py": '"""Orders."""\n', "orders/cancel.py": "LIMIT = 1\n"})
    assert ("orders/__init__.py" in ranked(repo, need)) == is_ranked


def test_a_template_comes_before_prose_with_the_same_words(repo):
    repo.write({"docs/cart.md": "The cart.\n", "templates/cart.html": "The cart.\n"})
    assert ranked(repo, "Show a total in the cart")[0] == "templates/cart.html"


def commit(repo, message, *paths):
    repo.stage({path: f"VERSION = {len(message)}\n".encode() for path in paths})
    repo.git("commit", "--quiet", "--message", message)


def test_a_commit_like_the_need_leads_to_its_code_and_not_to_the_change_log(repo):
    commit(repo, "Start", "a.py", "b.py", "CHANGES.md")
    commit(repo, "Round the discount", "b.py", "CHANGES.md")
    assert ranked(repo, "Cap the discount")[0] == "b.py"
    assert "CHANGES.md" not in ranked(repo, "Cap the discount")


def test_a_file_brings_those_that_change_with_it(repo):
    commit(repo, "One", "other.py")
    commit(repo, "Second", "price.py", "table.py")
    assert ranked(repo, "Raise the price") == ["price.py", "table.py"]


def test_the_latest_commits_come_first_and_sweeps_are_left_out(repo):
    commit(repo, "Two files", "a b.py", "\u8ba2\u5355.py")
    repo.git("commit", "--quiet", "--allow-empty", "--allow-empty-message", "--message", "")
    commit(repo, "Sweep", *(f"{number}.py" for number in range(21)))
    commit(repo, "Last", "c.py")
    assert latest_commits(Project.find(repo.root).work_tree())[:3] == [
        ("Last", ["c.py"]),
        ("", []),
        ("Two files", ["a b.py", "\u8ba2\u5355.py"]),
    ]


def test_the_first_sentence_of_a_need_counts_most_and_links_not_at_all():
    terms = Terms.of("Stop wrapping parse_day. Keep tabs, see https://example.com/zebra")
    assert terms.weights["wrap"] == terms.weights["parse_day"] == 1
    assert terms.weights["tab"] == DETAIL_WEIGHT
    assert "zebra" not in terms.weights
