"""The words with which a comment gives itself away.

These patterns run on re2, against text in small letters.
"""
