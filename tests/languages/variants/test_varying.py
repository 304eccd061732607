import ast
from itertools import islice
from random import Random

import pytest

from zoro.languages.python.variants.annotations import samples
from zoro.languages.python.variants.material import Material
from zoro.languages.python.variants.shrinking import smaller
from zoro.languages.python.variants.varying import Parameter, variants


def parameter(name="a", annotation="", default=None, kind="POSITIONAL_OR_KEYWORD"):
    return Parameter(name, kind, annotation, default)


def varied(script, *parameters, material=None, seed=0):
    found = variants(script, {"f": parameters}, material or Material(), Random(seed))
    return list(islice(found, 600))


@pytest.mark.parametrize(
    ("script", "annotation", "variant", "is_made"),
    [
        ("f([1, 2])", "", "f(iter([1, 2]))", True),
        ("f([1, 2])", "Iterable[int]", "f(iter([1, 2]))", True),
        ("f([1, 2])", "list[int]", "f(iter([1, 2]))", False),
        ("f([1, 2])", "Sequence[int]", "f((1, 2))", True),
        ("f([1, 2])", "list[int]", "f([])", True),
        ("f([1, 2])", "list[int]", "f([1.5, 2])", False),
        ("f([1, 2])", "list[float]", "f([1.5, 2])", True),
        ("f(range(3))", "", "f(iter(range(3)))", True),
        ("f('ab')", "", "f(iter('ab'))", False),
        ("f('ab')", "", "f(None)", False),
        ("f('ab')", "Optional[str]", "f(None)", True),
        ("f('ab')", "Literal['ab', 'cd']", "f('cd')", True),
        ("f('ab')", "Literal['ab', 'cd']", "f('')", False),
        ("f(b'ab')", "", "f(b'AB')", True),
        ("f(2)", "", "f(2.5)", True),
        ("f(2)", "int", "f(2.5)", False),
        ("f(2)", "int", "f(-2)", True),
        ("f(True)", "", "f(False)", True),
        ("f((1, 'a'))", "", "f(())", False),
        ("f({'a': 1})", "", "f({})", True),
        ("g(2)", "", "g(2.5)", False),
        ("n = 2\nf(n)\nf(n)", "", "n = 2.5\nf(n)\nf(n)", True),
        ("f(2 ** 2)", "", "f((-1) ** 2)", True),
        ("f(1).name", "", "f(1)", True),
        ("f(1)", "", "f(1)\nf(1)", True),
    ],
)
def test_inputs_stay_within_what_the_function_takes(script, annotation, variant, is_made):
    assert (variant in varied(script, parameter(annotation=annotation))) is is_made


def test_optional_arguments_come_and_go():
    material = Material()
    material.add_calls("f(1, colour='red')")
    signature = (
        parameter(),
        parameter("strict", default="False"),
        parameter("limit", "int | None", default="None"),
        parameter("more", kind="VAR_KEYWORD"),
    )
    found = varied("f(1, limit=9)", *signature, material=material)
    assert {"f(1)", "f(1, limit=9, strict=True)", "f(1, limit=9, colour='red')"} <= set(found)


def test_the_constants_of_the_change_are_tried():
    material = Material()
    code = "def f(n, s):\n    if n > 417 or match(r'(?:see)\\d', s):\n        raise E('prose')"
    material.add_code(code, {2, 3}, ())
    found = varied("f(1, 'a')", parameter(), parameter("b"), material=material)
    assert {"f(417, 'a')", "f(418, 'a')", "f(1, 'asee')", "f(1, 'a7')"} <= set(found)
    assert not any("prose" in variant for variant in found)


SCRIPTS = [
    "f('é\\n  ü 12', [(-1, 2.5)], key={'a': b'x', **more})[1:2, 3]",
    "with g(1) as h:\n    f(*[1], x=f'{h!r:>{3}}')\n    f({1, 2}, (n for n in []))",
    "x = f(10).y\nfor (a, b) in [x, x]:\n    (await f(-a, 5 .real, 1e308))",
]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("script", SCRIPTS)
def test_variants_are_python_and_follow_from_the_seed(script, seed):
    material = Material(methods={".pop()": None}, converts={"int", "str"})
    material.add_sample(script)
    signature = parameter(), parameter("rest", kind="VAR_POSITIONAL"), parameter("z", default="1")
    found = varied(script, *signature, material=material, seed=seed)
    assert found == varied(script, *signature, material=material, seed=seed)
    for variant in [*found, *smaller(script)]:
        ast.parse(variant)


def test_smaller_scripts_have_less_of_everything():
    found = smaller("g()\nf('abcd', [1, 2], 250, fast=True)")
    assert found == sorted(found, key=len)
    assert {
        "f('abcd', [1, 2], 250, fast=True)",
        "g()\nf('ab', [1, 2], 250, fast=True)",
        "g()\nf('abcd', [2], 250, fast=True)",
        "g()\nf('abcd', [1, 2], 1, fast=True)",
        "g()\nf('abcd', [1, 2], 250)",
    } <= set(found)


@pytest.mark.parametrize(
    ("annotation", "first"),
    [
        ("'Annotated[int, Gt(0)]'", "3"),
        ("Union[None, bool]", "True"),
        ("dict[str, int]", "{'Ab c': 3, '': 0}"),
        ("tuple[int, bool]", "(3, True,)"),
        ("tuple[int, ...]", "(3, 0, -1,)"),
        ("set[bool]", "{True, False}"),
        ("Iterator[bool]", "iter([True, False])"),
        ("list[Unknown]", None),
        ("<class odd>", None),
    ],
)
def test_samples_fit_their_annotation(annotation, first):
    assert next(iter(samples(annotation)), None) == first
