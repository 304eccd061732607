"""Gradle, whose results come from the JUnit reports that it writes."""

from collections.abc import Mapping

from zoro.testing.runners.runner import Package, Runner
from zoro.workspace.change import Snapshot

MANIFESTS = ("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts")


class Gradle(Runner):
    def find_command(self, package: Package) -> str | None:
        ids = package.files.ids
        if not (package.tests and any(package.base + name in ids for name in MANIFESTS)):
            return None
        program = "sh gradlew" if f"{package.base}gradlew" in ids else "gradle"
        # Without `cleanTest` it may find the tests up to date, and write no report.
        return f"{program} --offline --no-daemon --no-build-cache --continue cleanTest test"

    def variables(self, command: str, files: Snapshot) -> Mapping[str, str]:
        """Java finds the home folder without $HOME, and so would miss the sandbox's."""
        if not files.named(*MANIFESTS):
            return {}
        return {
            "GRADLE_USER_HOME": "$HOME/.gradle",
            "GRADLE_RO_DEP_CACHE": "$HOME/.gradle-lent/caches",
        }
