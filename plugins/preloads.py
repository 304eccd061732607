"""The modules that a waiting worker imports before it is asked for anything."""

# By the worker's role: what it will most likely be asked to run.
WARM = {
    "project": ("unknown.rules",),
    "file": ("aware", "elided", "secret", "stub"),
    "change": ("elided", "stub", "suppression", "testing.weakened"),
}
# With no cache the workers wait longer, and a spare one describes the plugins.
COLD = {
    **WARM,
    "project": ("unknown.rules", "unknown.judges"),
    "spare": ("elided", "stub", "settings.comparing", "testing.losses", "unknown.judges"),
}
