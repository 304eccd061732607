"""The files that the executor proposes, and what it may not edit."""
