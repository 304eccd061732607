import pytest

from tests.support.reviews import made_up_token
from zoro.agent.unmasking import with_passwords_restored

ORIGINAL = f"""\
login("ann", password="plum-12")
login("bob", password="pear-34")
KEY = "{made_up_token()}"
"""


@pytest.mark.parametrize(
    ("written", "password"),
    [
        ('    ok = login("ann", password="*******", remember=True)\n', "plum-12"),
        ('x = 1\nlogin("bob", password="*******")\n', "pear-34"),
    ],
)
def test_a_repeated_password_is_put_back(written, password):
    assert with_passwords_restored(written, ORIGINAL) == written.replace("*******", password)


@pytest.mark.parametrize(
    "written",
    [
        'login("cat", password="*******")\n',
        'login("ann", password="*****")\n',
        'print("""login("ann", password="*******\n',
        f'KEY = "{"*" * 40}"  # edited\n',
        "x = 1\n",
    ],
    ids=["either", "another-length", "in-the-open", "token", "no-mask"],
)
def test_any_other_mask_stays(written):
    assert with_passwords_restored(written, ORIGINAL) == written
