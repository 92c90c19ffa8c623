"""The log of the program's own faults. It lies beside the register, in clear, so it holds code positions only."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from kiosk import __version__

LOG_NAME = "faults.log"
MAX_LOG_BYTES = 2**20


def log_fault(error: BaseException, folder: Path) -> None:
    """The exception's message is left out, since a library may have put a child's name in it."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [
        f"{datetime.now():%Y-%m-%d %H:%M} version {__version__}: {type(error).__name__}",
        *(f"  {Path(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames),
    ]
    with suppress(OSError), (folder / LOG_NAME).open("a", encoding="utf-8") as log:
        if log.tell() > MAX_LOG_BYTES:
            log.truncate(0)
        log.write("\n".join(lines) + "\n")
