"""Real commits, with and without a known bug, that benchmarks share."""
