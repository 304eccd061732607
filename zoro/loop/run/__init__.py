"""One run of the loop: its rounds, its stored state and its end."""
