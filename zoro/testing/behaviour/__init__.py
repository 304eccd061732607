"""Shows what a change does differently, by running the old code against the new.

`seeds` makes scripts of the old tests, `search` runs their variants on both `sides`, `causes`
keeps one small example of each difference, and `proving` runs a test of it.
"""
