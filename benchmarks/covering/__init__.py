"""Coverage beside diff-cover, and mutants beside mutmut, on real commits."""
