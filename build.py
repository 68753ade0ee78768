"""The `moksha` command, run from a checkout."""

import sys

from moksha_build.cli import main

if __name__ == "__main__":
    sys.exit(main())
