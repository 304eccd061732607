# Zoro gates Zoro.
version: 1

project_rules:
  project_conventions:
    - rule: only_commands_print
      paths: ["/zoro/**", "/plugins/**", "!/zoro/cli/**", "!/zoro/sandbox/supervisor/**"]
      forbid_call: print
      message: Only a command writes to the terminal
      hint: Return the text, or put it in the report's notes.
      valid: ["notes = ['done']"]
      invalid: ["print('done')"]

tests: {command: python -m pytest -q}
