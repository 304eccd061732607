"""The roles that models play: the executor, the mentor, the planner and the tester."""
