"""Mistakes in TypeScript, JavaScript, Go and Java. Held out: do not tune rules on it."""
