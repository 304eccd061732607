"""Runs the project's TypeScript compiler through the scripts in `driver`."""
