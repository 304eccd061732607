"""What the writing roles are shown of the project."""
