"""Keeping backups, and files that are not encrypted, off the register's own stick."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kiosk.errors import Refusal
from kiosk.ui.kit.file_chooser import choose_save_path, drives
from kiosk.ui.screen import Screen


def on_one_drive(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.stat().st_dev == other.stat().st_dev
    return False


def sticks() -> list[Path]:
    return [drive for drive in drives() if not on_one_drive(drive, Path.home())]


def second_stick(register: Path) -> Path | None:
    return next((one for one in sticks() if os.access(one, os.W_OK) and not on_one_drive(one, register)), None)


def choose_path_elsewhere(screen: Screen, title: str, name: str, then: Callable[[Path], object]) -> None:
    """Begins on a second stick, if one is plugged in."""
    shell = screen.shell
    if not shell.last_folder or on_one_drive(shell.last_folder, shell.folder):
        shell.last_folder = second_stick(shell.folder) or shell.last_folder
    choose_save_path(screen, title, name, then)


def choose_path_for_names(screen: Screen, title: str, name: str, then: Callable[[Path], object]) -> None:
    """A stolen stick must reveal nothing, and a stick keeps even the files that were deleted from it."""
    shell = screen.shell

    def on_its_stick(folder: Path) -> bool:
        return on_one_drive(folder, shell.folder) and any(on_one_drive(folder, stick) for stick in sticks())

    def check(path: Path) -> None:
        if on_its_stick(path.parent):
            screen.refuse(Refusal("Names are never left unencrypted on the register's stick; choose another drive."))
        else:
            then(path)

    if on_its_stick(shell.last_folder or shell.folder):
        shell.last_folder = second_stick(shell.folder) or Path.home()
    choose_save_path(screen, title, name, check)
