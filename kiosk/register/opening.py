"""Making a register, and signing in to one."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from kiosk.errors import Refusal
from kiosk.files import replacing
from kiosk.register import operators
from kiosk.register.cipher import SALT_BYTES, Key, new_id, plain_code
from kiosk.register.operators import RECOVERY, Operator, Role
from kiosk.register.register import Register
from kiosk.register.store import FILE_NAME, MemoryStore, Store
from kiosk.register.vault import UNSEARCHED, Ledger, Vault


def exists(folder: Path) -> bool:
    return (folder / FILE_NAME).exists()


def require_register(folder: Path) -> None:
    if not exists(folder):
        raise Refusal("There is no register in {folder}.", folder=folder)


@contextmanager
def new_file(folder: Path) -> Iterator[Path]:
    """Where to build a register. It appears in `folder` only once it is whole, and never over another."""
    if exists(folder):
        raise Refusal("There is already a register in {folder}, and it is never overwritten.", folder=folder)
    made = not folder.exists()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal("The folder {folder} cannot be made: {reason}.", folder=folder, reason=error.strerror) from error
    draft = None
    try:
        with replacing(folder / FILE_NAME) as draft:
            yield draft
    finally:
        if draft:
            draft.with_suffix(".lock").unlink(missing_ok=True)
        if made and not any(folder.iterdir()):
            folder.rmdir()


def create(folder: Path, name: str, passphrase: str, recovery_key: str, settings: Mapping[str, object]) -> Register:
    """A new register, signed in as its first operator, who is a supervisor."""
    with new_file(folder) as draft, closing(Store(draft, new=True)) as store, store.reading():
        vault = _empty_vault(store, settings)
        operator = operators.add(vault, name, Role.SUPERVISOR, passphrase)
        operators.set_recovery_key(vault, recovery_key)
        Register(vault, operator).note("created the register")
    return Register(Vault(Store(folder / FILE_NAME), vault.key), operator)


def create_in_memory(name: str, settings: Mapping[str, object]) -> Register:
    """A register that ends when it is closed. It has no locks, so nobody signs in to it."""
    operator = Operator(new_id(), name, Role.SUPERVISOR)
    return Register(_empty_vault(MemoryStore(), {**settings, "operators": [operator]}), operator)


def _empty_vault(store: Store, settings: Mapping[str, object]) -> Vault:
    vault = Vault(store, Key.random())
    store.rows("insert into vault values ('salt', ?)", secrets.token_bytes(SALT_BYTES))
    vault.put("ledger", Ledger())
    vault.put(UNSEARCHED, [])
    vault.put("settings", settings)
    return vault


def sign_in(folder: Path, name: str | None, passphrase: str) -> Register:
    """`name` may be None while only one operator has this passphrase."""
    with _opening(folder) as store:
        return Register(*admit(store, name, passphrase))


def admit(store: Store, name: str | None, passphrase: str) -> tuple[Vault, Operator]:
    if opened := operators.unlock(store, passphrase):
        vault, fitted = opened
        fitting = [o for o in operators.operators(vault) if o.id in fitted and (not name or o.is_called(name))]
        if len(fitting) > 1:
            raise Refusal("This register has several operators; give your name.")
        if fitting:
            return vault, fitting[0]
    raise Refusal("The name or the passphrase is wrong.")


def recover(folder: Path, recovery_key: str, name: str, passphrase: str) -> Register:
    """Give an operator a new passphrase by the recovery key. A new name becomes a new supervisor."""
    with _opening(folder) as store:
        return admit_by_recovery_key(store, recovery_key, name, passphrase)


def admit_by_recovery_key(store: Store, recovery_key: str, name: str, passphrase: str) -> Register:
    opened = operators.unlock(store, plain_code(recovery_key))
    if opened is None or RECOVERY not in opened[1]:
        raise Refusal("That is not this register's recovery key.")
    vault = opened[0]
    with vault.writing():
        if any(operator.is_called(name) for operator in operators.operators(vault)):
            operator = operators.set_passphrase(vault, operators.named(vault, name), passphrase)
        else:
            operator = operators.add(vault, name, Role.SUPERVISOR, passphrase)
        register = Register(vault, operator)
        register.note("used the recovery key", name)
    return register


@contextmanager
def _opening(folder: Path) -> Iterator[Store]:
    """The store, closed again if the block fails."""
    require_register(folder)
    with ExitStack() as on_failure:
        yield on_failure.enter_context(closing(Store(folder / FILE_NAME)))
        on_failure.pop_all()
