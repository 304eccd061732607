"""What Zoro knows of each programming language."""
