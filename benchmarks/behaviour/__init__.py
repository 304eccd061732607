"""How often the comparison of behaviour shows a real bug, and how much else it reports."""
