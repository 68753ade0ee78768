"""One module for each command: its `HELP`, `add_arguments` and `run`."""
