"""The standard library's runner."""

from zoro.testing.runners.runner import Package, Runner


class Unittest(Runner):
    def find_command(self, package: Package) -> str | None:
        return "python -m unittest" if package.tests else None
