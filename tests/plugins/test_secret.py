import pytest

from tests.core.test_secrets import noise
from tests.support.builtins import problems_in
from zoro.plugins.secret import HardCodedSecret


@pytest.mark.parametrize("name", ["password", "api_token"])
def test_only_a_test_may_have_a_short_value(name):
    short, long = (f'{name} = "{noise(length, seed=2)}"' for length in (14, 24))
    assert problems_in(HardCodedSecret, short, "tests/test_app.py") == []
    assert problems_in(HardCodedSecret, short, "app.py")
    assert problems_in(HardCodedSecret, long, "tests/test_app.py")
