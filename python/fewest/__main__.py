"""The `fewest` command."""

import signal
import sys

from . import _native


def main() -> None:
    """Run the command line, with Ctrl-C left to the command as it is in the Rust binary."""
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.command(["fewest", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
