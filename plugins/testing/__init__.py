"""The rules about tests, and the reading of pytest, unittest and `test`/`expect` files that they
share.
"""
