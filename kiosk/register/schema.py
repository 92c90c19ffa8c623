"""The tables, as numbered migrations. Every `sealed` column is encrypted; the rest are random ids."""

from sqlite_utils import Database

from kiosk.errors import Refusal
from kiosk.register.faults import Damaged


def create_tables(database: Database) -> None:
    database.create_table("vault", {"name": str, "sealed": bytes}, pk="name")
    database.create_table("locks", {"id": str, "sealed_secret": bytes, "sealed_key": bytes}, pk="id")
    database.create_table("children", {"id": str, "sealed": bytes}, pk="id")
    events = database.create_table("events", {"arrival": int, "id": str, "child": str, "sealed": bytes}, pk="arrival")
    events.create_index(["child"])
    database.create_table("templates", {"child": str, "id": str, "sealed": bytes}, pk=("child", "id"))
    derived = {"child": str, "kind": str, "biometric": int, "sealed": bytes}
    database.create_table("derived", derived, pk=("child", "kind"))


MIGRATIONS = (create_tables,)  # the format version is the number of these that have run


def migrate(database: Database, *, new: bool) -> None:
    (version,) = database.execute("pragma user_version").fetchone()
    if version > len(MIGRATIONS):
        raise Refusal("This register was written by a newer kiosk, or is damaged; upgrade the program first.")
    if version < 1 and not new:
        raise Damaged
    for number, migration in enumerate(MIGRATIONS[version:], version + 1):
        with database.atomic():
            migration(database)
            database.execute(f"pragma user_version = {number}")
