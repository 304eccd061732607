"""What a change does to the tests, found by running the old tests on the new code."""
