"""Joining a programme, and swapping registers with its other desks."""

from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

from kiosk.desk.session import Desk, set_up
from kiosk.errors import Refusal
from kiosk.progress import Progress, silent
from kiosk.register import exchange, programme
from kiosk.register.exchange import Received, Sent
from kiosk.register.vault import UNSEARCHED

PROGRAMME_SETTINGS = ("schedule",)


def invite(desk: Desk, path: Path) -> str:
    """Write an invitation, and return the code to be passed on by another route."""
    desk.require_real()
    desk.register.require_supervisor()
    with desk.register.noting("invited a desk", path.name) as vault:
        return programme.write_invitation(vault, path, PROGRAMME_SETTINGS)


def join(path: Path, code: str, folder: Path, site: str, operator: str, passphrase: str, recovery_key: str) -> Desk:
    """A new register in the inviting desk's programme."""
    invitation = programme.read_invitation(path, code)
    settings = {**invitation.settings, "programme": invitation.programme}
    return set_up(folder, site, operator, passphrase, recovery_key, settings)


def accept_invitation(desk: Desk, path: Path, code: str) -> None:
    """Move an existing register to the inviting desk's programme, or to its new key."""
    desk.require_real()
    desk.register.require_supervisor()
    invitation = programme.read_invitation(path, code)
    with desk.register.noting("accepted an invitation", path.name) as vault:
        programme.adopt(vault, invitation.programme)


def send(desk: Desk, path: Path, days: int | None = None, progress: Progress = silent) -> Sent:
    """Everything this desk holds or, for a smaller file, the children changed in the last `days`, today included."""
    desk.require_real()
    since = None if days is None else desk.today - timedelta(days - 1)
    sent = exchange.send(desk.register, path, since, progress)
    with suppress(Refusal):  # a read-only or damaged stick must still be able to give up its children
        desk.register.note("sent an exchange file", path.name)
    return sent


def receive(desk: Desk, path: Path, progress: Progress = silent) -> Received:
    """Merge a file, all or nothing. The changed children are queued for the duplicate search."""
    with desk.register.noting("received an exchange file", path.name):
        had_children = desk.register.count() > 0
        received = exchange.receive(desk.register, path, progress)
        if had_children:  # otherwise they could only match each other, which is the sender's search
            set_unsearched(desk, [*unsearched(desk), *received.changed])
    return received


def unsearched(desk: Desk) -> list[str]:
    """Received children who still await the duplicate search."""
    return desk.register.vault.get(UNSEARCHED, list[str])


def set_unsearched(desk: Desk, children: list[str]) -> None:
    with desk.register.vault.writing():
        desk.register.vault.put(UNSEARCHED, list(dict.fromkeys(children)))


def sites_searched(desk: Desk) -> dict[str, date]:
    """Each site whose children are here, and the day up to which they are."""
    return exchange.freshness(desk.register)
