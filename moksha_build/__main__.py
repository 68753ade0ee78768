"""Starts the command, as `moksha` or as `python -m moksha_build`."""

import sys


def start() -> int:
    try:
        # Imported here so that Ctrl+C is quiet while it loads.
        from moksha_build.cli import main

        return main()
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(start())
