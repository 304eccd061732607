"""One run of the loop: its start, its rounds and its end."""
