"""Django's own runner, which builds on unittest."""

from zoro.testing.runners.pytest import is_configured
from zoro.testing.runners.runner import Package, Runner


class Django(Runner):
    def find_command(self, package: Package) -> str | None:
        if package.tests and "django" in package.text("manage.py") and not is_configured(package):
            return "python manage.py test"
        return None
