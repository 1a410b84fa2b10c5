"""`python -m danbo_tui` is the `danbo` command."""

import sys

from danbo_tui.cli import main

if __name__ == "__main__":
    sys.exit(main())
