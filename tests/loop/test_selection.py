import random

import pytest

from zoro.languages.source import Source
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.context.parts import parts_of
from zoro.loop.context.selection import FILE_TOKENS, FileSelection
from zoro.loop.context.terms import Terms
from zoro.models.model import estimate_tokens
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project

REFUND = "    @logged\n    def refund(self):\n        return -self.total\n"


def methods(name, count):
    return "".join(f"    def {name}{n}(self):\n        return {n}\n\n" for n in range(count))


def shown(repo, need, room=100_000):
    project = ConfiguredProject.of(Project.find(repo.root))
    return FileSelection(project, CandidateFiles(project), need).files([], room)


def test_a_long_class_gives_the_method_of_the_need_with_the_top_of_its_file():
    text = f"import os\n\n\nclass Shop:\n{methods('a', 200)}{REFUND}\n{methods('b', 200)}"
    parts = parts_of(Source("shop.py", text.encode()), [], Terms.of("Round each refund"), 300)
    assert parts[0].text.startswith("import os")
    assert REFUND in parts[-1].text


@pytest.mark.parametrize("seed", range(20))
def test_parts_are_true_to_their_line_numbers_and_stay_within_the_budget(seed):
    chance = random.Random(seed)
    blocks = ["class Shop:\n", REFUND, methods("a", 9), "\n", "# refund\n", f"x = '{'y ' * 400}'\n"]
    source = Source("shop.py", "".join(chance.choices(blocks, k=40)).encode())
    budget, focus = chance.randrange(-50, 900), [chance.randrange(1, 500)]
    parts = parts_of(source, focus, Terms.of("refund"), budget)
    assert sum(estimate_tokens(part.text) for part in parts) <= max(budget, 0)
    for part in parts:
        first, last = map(int, part.lines.split()[0].split("-"))
        assert part.text == "\n".join(source.lines[first - 1 : last])


@pytest.mark.parametrize("room", [0, 600, 3000, 100_000])
def test_many_likely_files_stay_within_the_room(repo, room):
    repo.write({f"shop{n}.py": f"class Shop:\n{methods('refund', 150)}" for n in range(25)})
    tokens = sum(estimate_tokens(part.text) for part in shown(repo, "Round each refund", room))
    assert room // 100 <= tokens <= min(room, FILE_TOKENS)


def test_a_long_file_that_the_need_names_comes_first_and_whole(repo):
    text = f"class Till:\n{methods('a', 400)}"
    repo.write({"till.py": text, "refund.py": f"class Refund:\n{REFUND}"})
    first = shown(repo, "Add a refund to till.py")[0]
    assert (first.path, first.text) == ("till.py", text)


def test_a_test_is_shown_even_where_much_code_ranks_above_it(repo):
    repo.write({f"refund{n}.py": f"class Refund:\n{REFUND}" for n in range(25)})
    repo.write({"tests/test_till.py": "def test_refund():\n    assert True\n"})
    assert "tests/test_till.py" in {part.path for part in shown(repo, "Round each refund")}


def test_a_hidden_file_is_not_shown_even_when_it_is_named(repo):
    repo.write({"zoro.yaml": "context: {hide: [till.py]}\n", "till.py": "TOTAL = 1\n"})
    assert shown(repo, "Change the total in till.py") == []
