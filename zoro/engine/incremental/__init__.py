"""Checks again only the files that the edits since the last run can affect."""
