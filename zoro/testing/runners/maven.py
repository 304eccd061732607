"""Maven, whose results come from the JUnit reports that it writes."""

from zoro.testing.runners.runner import Package, Runner


class Maven(Runner):
    def find_command(self, package: Package) -> str | None:
        has_manifest = f"{package.base}pom.xml" in package.files.ids
        # Without the option, a module's failed test keeps the later modules from running.
        command = "mvn --offline test -Dmaven.test.failure.ignore=true"
        return command if package.tests and has_manifest else None
