"""The SQLite file on a stick that may be full, read-only or pulled out at any moment."""

import os
import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlite_utils import Database

from kiosk.errors import Refusal
from kiosk.progress import Progress
from kiosk.register.faults import Damaged, StickMissing
from kiosk.register.schema import migrate

FILE_NAME = "register.sqlite"
FAT32_LIMIT_BYTES = 2**32 - 1
NEARLY_FULL_BYTES = 2**24
BUSY_WAIT_S = 30
READ_AHEAD_BYTES = 2**21
POLL_INSTRUCTIONS = 100_000
CLAIM_WAIT_S = 3  # long enough for another command to end; a window holds its claim all day

SQLITE_FAULTS = sqlite3.Error, UnicodeDecodeError  # the second from a damaged schema
PRAGMAS = "synchronous = EXTRA", "secure_delete = ON", "temp_store = MEMORY", "cell_size_check = ON"


class Store:
    """One connection, shared by threads in turn. After a disk fault it is dropped, and the next use opens it again."""

    def __init__(self, path: Path, *, new: bool = False) -> None:
        self.path, self._new = path, new
        self._database: Database | None = None
        self._transaction: Database | None = None
        self._failed = False
        self._turn = threading.RLock()
        self._claim = FileLock(path.with_suffix(".lock"), thread_local=False)
        self._closed = False

    @contextmanager
    def reading(self) -> Iterator[Database]:
        """A transaction. Writes inside it are on the disk when the outermost one ends, or else rolled back."""
        with self._turn:
            if self._transaction is not None:
                yield self._transaction
                return
            try:
                with self._connect().atomic() as self._transaction:
                    yield self._transaction
            except SQLITE_FAULTS as error:
                raise self._explain(error) from error
            finally:
                self._transaction = None
                if self._failed:
                    self._disconnect()

    def rows(self, sql: str, *parameters: object) -> list[Any]:
        with self.reading() as database:
            try:
                return database.conn.execute(sql, parameters).fetchall()
            except SQLITE_FAULTS as error:  # explained here, so that a caller can carry on past damage
                raise self._explain(error) from error

    def rows_in(self, sql: str, ids: Sequence[str], *parameters: object) -> list[Any]:
        """`sql` ends in `in`, which `ids` complete."""
        return self.rows(f"{sql} ({','.join('?' * len(ids))})", *parameters, *ids)

    @contextmanager
    def interruptible(self, poll: Callable[[], object]) -> Iterator[None]:
        """For one long query: whatever `poll` raises stops it, and is raised here."""
        raised: list[BaseException] = []

        def stops() -> bool:
            try:
                poll()
            except BaseException as error:
                raised.append(error)
            return bool(raised)

        with self.reading() as database:
            database.conn.set_progress_handler(stops, POLL_INSTRUCTIONS)
            try:
                yield
            finally:
                database.conn.set_progress_handler(None, 0)
                if raised:
                    raise raised[0]

    def read_ahead(self, progress: Progress) -> None:
        """Before reading every row: flash is many times quicker in order than page by page."""
        with suppress(OSError):  # SQLite meets the same fault, and it is explained then
            size = self.path.stat().st_size
            for offset in range(0, size, READ_AHEAD_BYTES):
                progress(offset, size)
                with self._turn, self.path.open("rb") as file:  # closing it would drop a transaction's POSIX locks
                    file.seek(offset)
                    file.read(READ_AHEAD_BYTES)

    def claim(self) -> None:
        """Become the one program that writes this register, until it is closed."""
        with self._turn:
            if self._claim.is_locked:
                return
            if self._transaction is None:
                self._require_present()
            try:
                self._claim.acquire(timeout=CLAIM_WAIT_S)
            except Timeout:
                raise Refusal("Another program is using this register; close it first.") from None
            except OSError as error:
                raise self._unwritable() from error

    def close(self) -> None:
        with self._turn:
            self._closed = True
            self._disconnect()

    def _connect(self) -> Database:
        self._require_present()
        if self._database is None:
            uri = self._uri()
            connection = sqlite3.connect(uri, BUSY_WAIT_S, uri=True, check_same_thread=False, isolation_level=None)
            database = Database(connection, execute_plugins=False)
            try:
                for pragma in PRAGMAS:
                    database.execute(f"pragma {pragma}")
                migrate(database, new=self._new)
            except BaseException:
                connection.close()
                raise
            self._database = database
        return self._database

    def _uri(self) -> str:
        return f"{self.path.absolute().as_uri()}?mode=rw"  # never create a missing file

    def _require_present(self) -> None:
        if self._closed:
            raise Refusal("The register is closed.")
        if not self._is_present():
            self._disconnect()  # the system cannot mount the stick in the same place while its files are open
            raise StickMissing

    def _is_present(self) -> bool:
        with suppress(OSError):
            return self.path.is_file()
        return False

    def _disconnect(self) -> None:
        if self._database is not None:
            self._database.close()
        self._database, self._failed = None, False
        with suppress(OSError):
            self._claim.release(force=True)

    def _explain(self, error: Exception) -> Refusal:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return Refusal("Another program is using this register; close it first.")
        if code not in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
            return Damaged()
        self._failed = True
        return self._unwritable(full=code == sqlite3.SQLITE_FULL)

    def _unwritable(self, *, full: bool = False) -> Refusal:
        if not self._is_present():
            return StickMissing()
        if 0 <= FAT32_LIMIT_BYTES - self.path.stat().st_size < NEARLY_FULL_BYTES:
            return Refusal("The register has reached FAT32's 4 GiB, so this was not saved; move it to an exFAT stick.")
        writable = os.access(self.path, os.W_OK)
        if full or (writable and shutil.disk_usage(self.path.parent).free < NEARLY_FULL_BYTES):
            return Refusal("The stick is full, so this was not saved; make room on it and try again.")
        return Refusal("The stick is read-only or failing, so this was not saved; check its lock switch and try again.")


class MemoryStore(Store):
    """For practice: nothing reaches any disk."""

    def __init__(self) -> None:
        super().__init__(Path(FILE_NAME), new=True)

    def read_ahead(self, progress: Progress) -> None:
        """There is no file."""

    def claim(self) -> None:
        """No other program can see it."""

    def _uri(self) -> str:
        return "file::memory:"

    def _is_present(self) -> bool:
        return True
