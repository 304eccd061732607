"""A package, so that its tests share one browser and later tests do not inherit it."""
