"""Opens the window, or hands over to the command line."""

import sys
from pathlib import Path

from kiosk.cli.app import is_command, run
from kiosk.cli.terminal import silence_native_libraries


def main() -> None:
    arguments = sys.argv[1:]
    practice = arguments == ["--practice"]
    if not practice and (len(arguments) > 1 or any(map(is_command, arguments))):
        silence_native_libraries()
        sys.exit(run(arguments))

    from kiosk.ui.app import open_window

    sys.exit(open_window(Path(arguments[0]) if arguments and not practice else None, practice=practice))


if __name__ == "__main__":
    main()
