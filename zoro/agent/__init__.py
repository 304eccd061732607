"""What every role shares: look-ups, reply parsing, prompts and the door to a model."""
