"""The model's review: its context, its reply and the evidence."""
