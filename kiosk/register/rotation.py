"""New keys for everything, so that no old copy of a key opens anything written from now on."""

from msgspec import Raw
from msgspec.structs import replace

from kiosk.progress import Progress
from kiosk.register.check import notes
from kiosk.register.cipher import Key
from kiosk.register.events import Event
from kiosk.register.operators import rewrap
from kiosk.register.programme import begin_epoch
from kiosk.register.vault import UNSEARCHED, Vault


def rotate(vault: Vault, progress: Progress) -> None:
    """One transaction, whose journal needs as much free room as the register takes."""
    old_key, new_key = vault.key, Key.random()
    rekeyed = Vault(vault.store, new_key)
    try:
        with vault.writing():
            ids = vault.ids()
            for done, child in enumerate(ids):
                progress(done, len(ids))
                _rekey_child(vault, rekeyed, child)
            for note in notes(vault):
                _reseal(vault, note, new_key)
            vault.store.rows("delete from derived")
            for name in "settings", UNSEARCHED:
                rekeyed.put(name, vault.get(name, Raw))
            vault.key = new_key
            rewrap(vault)
            begin_epoch(vault)
    except BaseException:
        vault.key = old_key
        raise


def _rekey_child(vault: Vault, rekeyed: Vault, child: str) -> None:
    row, record_key, biometric_key = vault.required_row(child), Key.random(), Key.random()
    for event in vault.events(row):
        _reseal(vault, event, record_key)
    for sample, template in vault.templates(row).items():
        vault.add_template(child, sample, template, biometric_key)
    rekeyed.put_row(replace(row, record_key=record_key.secret, biometric_key=biometric_key.secret))


def _reseal(vault: Vault, event: Event, key: Key) -> None:
    sealed = key.pack(event, f"event/{event.child}/{event.id}")
    vault.store.rows("update events set sealed = ? where child = ? and id = ?", sealed, event.child, event.id)
