"""Small faults in the changed lines, which the tests ought to catch."""
