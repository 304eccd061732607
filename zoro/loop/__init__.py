"""The loop in which an executor writes a change, and the rules, the tests and a mentor judge it.

Imports run one way: run, roles, session, context, candidate.
"""
