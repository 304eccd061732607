"""Maven, whose results come from the JUnit reports that it writes."""

from zoro.testing.runners.runner import Package, Runner


class Maven(Runner):
    def find_command(self, package: Package) -> str | None:
        has_manifest = f"{package.base}pom.xml" in package.files.ids
        return "mvn --offline test" if package.tests and has_manifest else None
