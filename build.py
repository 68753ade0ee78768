"""The `moksha` command, run from a checkout. The first run installs what it needs into .venv."""

import sys

if __name__ == "__main__":
    try:
        from moksha_build.__main__ import start
        from moksha_build.bootstrap import EXTRAS_BY_COMMAND, ensure

        ensure(EXTRAS_BY_COMMAND.get("".join(sys.argv[1:2]), []))
        sys.exit(start())
    except KeyboardInterrupt:
        sys.exit(130)
