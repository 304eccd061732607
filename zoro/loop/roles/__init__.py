"""The roles that write: the executor, the planner and the tester."""
