"""The `moksha` command, run from a checkout. The first run installs what it needs into .venv."""

import sys

from moksha_build.bootstrap import EXTRAS_BY_COMMAND, ensure

if __name__ == "__main__":
    ensure(EXTRAS_BY_COMMAND.get("".join(sys.argv[1:2]), []))
    from moksha_build.cli import main

    sys.exit(main())
