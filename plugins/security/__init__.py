"""The rules against injection outside Python, where ruff has its own."""
