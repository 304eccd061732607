"""A coding agent's session: where it began, and which of the work since then is the agent's."""
