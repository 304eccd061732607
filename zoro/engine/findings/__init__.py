"""What happens to findings between a check and a report."""
