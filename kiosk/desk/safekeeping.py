"""Backups, checks, and the room left on the stick."""

import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path

import psutil
from msgspec import Struct

from kiosk.desk.session import Desk, required_name
from kiosk.errors import Refusal
from kiosk.progress import Progress, silent
from kiosk.register import backup, opening
from kiosk.register.check import Findings, check
from kiosk.register.child import Child
from kiosk.register.store import FAT32_LIMIT_BYTES, FILE_NAME, Store
from kiosk.register.vault import Vault

FAT32_WARNING_BYTES = FAT32_LIMIT_BYTES * 3 // 4  # leaves room for some 20,000 more children
LOW_SPACE_BYTES = 200 * 10**6


class Backup(Struct, frozen=True):
    file: str  # its name only: the path differs on the next computer
    day: date
    changes: int  # the register's count of changes and of records when it was made
    records: int


def backups(desk: Desk) -> list[Backup]:
    """The backups made from this stick, oldest first."""
    return desk.setting("backups", list[Backup]) or []


def changes_since_backup(desk: Desk) -> int:
    return desk.register.vault.ledger().changes - max((made.changes for made in backups(desk)), default=0)


def backups_holding(desk: Desk, child: Child) -> list[Backup]:
    """The backups made since the child came to this desk. They keep whatever is erased or withdrawn now."""
    ids = desk.register.vault.ids()
    earlier = min(ids.index(id) for id in (child.id, *child.linked))
    return [made for made in backups(desk) if made.records > earlier]


def back_up(desk: Desk, path: Path, progress: Progress = silent) -> Backup:
    desk.require_real()
    vault = desk.register.vault
    ledger = vault.ledger()
    made = Backup(path.name, desk.today, ledger.changes, ledger.rows)
    backup.back_up(vault, path, progress)
    # A stick that has turned read-only is just when a backup matters most.
    with suppress(Refusal), desk.register.noting("made a backup", path.name):
        desk.set_setting("backups", [*(b for b in backups(desk) if (b.file, b.day) != (made.file, made.day)), made])
    return made


def restore(
    path: Path, folder: Path, operator: str | None, passphrase: str, recovery_key: str = "", progress: Progress = silent
) -> None:
    """A new register from a backup. With the recovery key, `passphrase` becomes the operator's new one."""

    def unlock(store: Store) -> Vault:
        if recovery_key:
            return opening.admit_by_recovery_key(store, recovery_key, required_name(operator or ""), passphrase).vault
        return opening.admit(store, operator, passphrase)[0]

    backup.restore(path, folder, unlock, progress)


def check_register(desk: Desk, progress: Progress = silent) -> Findings:
    return check(desk.register.vault, progress)


def storage_warning(folder: Path) -> Refusal | None:
    """What will soon stop the register in this folder from saving, if anything."""
    path = folder.resolve() / FILE_NAME
    if path.exists() and path.stat().st_size > FAT32_WARNING_BYTES and is_on_fat32(path):
        return Refusal("The register is nearing FAT32's limit of 4 GiB; move it to a stick formatted as exFAT.")
    if shutil.disk_usage(folder).free < LOW_SPACE_BYTES:
        return Refusal("The stick is nearly full; make room on it.")
    return None


def is_on_fat32(path: Path) -> bool:
    mounts = [mount for mount in psutil.disk_partitions(all=True) if path.is_relative_to(mount.mountpoint)]
    innermost = max(mounts, key=lambda mount: len(mount.mountpoint), default=None)
    return innermost is not None and innermost.fstype.lower() in ("vfat", "msdos", "fat", "fat32", "fuse.fusefat")
