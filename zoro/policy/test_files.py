"""The one definition of a test file: the policy's scope `test`."""

from zoro.languages.test_files import in_scope, is_named_as_test
from zoro.policy.model import Policy


def is_test_file(policy: Policy, path: str) -> bool:
    """Tells whether a file belongs to the tests, as a test, a helper or data."""
    return in_scope(path, policy.scopes.get("test"))


def holds_tests(policy: Policy, path: str) -> bool:
    """Tells whether a test file is one in which a runner would look for tests."""
    return is_test_file(policy, path) and is_named_as_test(path)
