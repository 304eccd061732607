"""Describes the rules of a policy, and runs their examples."""
