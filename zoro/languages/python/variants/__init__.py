"""Python's part in comparing behaviour: scripts made from tests, their variants, and proofs.

A script is plain source code. What each of its expression statements gives is compared.
"""
