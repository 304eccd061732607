"""`go test`, which Zoro judges by its exit status."""

from zoro.testing.runners.runner import Package, Runner


class GoTest(Runner):
    def find_command(self, package: Package) -> str | None:
        return "go test ./..." if package.tests and package.text("go.mod") else None
