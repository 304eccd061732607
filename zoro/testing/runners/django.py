"""Django's own runner, which builds on unittest."""

import re
from collections.abc import Sequence

from zoro.testing.runners.pytest import is_configured
from zoro.testing.runners.runner import Package
from zoro.testing.runners.unittest import Unittest


class Django(Unittest):
    title = "Django"
    how = (
        "Write `test_` methods in a subclass of `django.test.TestCase`, which has a test database "
        "and `self.client`. It runs under `manage.py test`, so do not use pytest."
    )
    command_sign = re.compile(r"\b(manage\.py|django-admin|django)\s+test\b")

    def find_command(self, package: Package) -> str | None:
        return "python manage.py test" if package.tests and self.is_set_up_in(package) else None

    def is_set_up_in(self, package: Package) -> bool:
        return "django" in package.text("manage.py") and not is_configured(package)

    def commands(self, package: Package, path: str) -> Sequence[str]:
        return ["python manage.py test --noinput"]
