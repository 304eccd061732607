# The built-in rules alone: the text rules need no linter.
extends: []
plugins: [zoro:builtin]
