"""The rules about tests, and the reading of test files that they share."""
