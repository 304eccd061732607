# zoro:default: ruff, the compilers and Zoro's own checks. Nobody would defend its errors.
version: 1
extends: []

project_rules:
  code_style: [ruff, tsc, go-vet]  # the last two where the project has them

plugins: [zoro:builtin]

# These run whatever the project's ruff settings select.
severity:
  ruff/F821: error  # undefined name
  ruff/S102: error  # exec
  ruff/S307: error  # eval
  ruff/S602: error  # shell injection
  ruff/S608: error  # SQL built from strings
