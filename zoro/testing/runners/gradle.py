"""Gradle, whose results come from the JUnit reports that it writes."""

from zoro.testing.runners.runner import Package, Runner

MANIFESTS = ("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts")


class Gradle(Runner):
    def find_command(self, package: Package) -> str | None:
        ids = package.files.ids
        if not (package.tests and any(package.base + name in ids for name in MANIFESTS)):
            return None
        program = "sh gradlew" if f"{package.base}gradlew" in ids else "gradle"
        # Without `cleanTest` it may find the tests up to date, and write no report.
        return f"{program} --offline --no-daemon --no-build-cache --continue cleanTest test"
