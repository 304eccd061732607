"""What the held-out benchmarks, `bent` and `mistakes`, have in common."""
