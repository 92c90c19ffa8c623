"""Asking the carer, and acting on the answer."""

import hashlib

from msgspec.structs import replace

from kiosk.desk.details import clean_text
from kiosk.desk.session import Desk
from kiosk.register.child import Child
from kiosk.register.events import Consent
from kiosk.register.register import Entry
from kiosk.resources import ASSETS

SCRIPTS = ASSETS / "consent"


def languages() -> list[str]:
    return sorted(path.stem for path in SCRIPTS.glob("*.txt"))


def script(language: str) -> str:
    """What the nurse reads aloud."""
    return (SCRIPTS / f"{language}.txt").read_text(encoding="utf-8")


def answered(
    *, biometrics: bool, sharing: bool, given_by: str = "", relationship: str = "", language: str = "en"
) -> Consent:
    """The carer's answer, naming the exact wording that they heard."""
    version = hashlib.sha256(script(language).encode()).hexdigest()[:8]
    return Consent(biometrics, sharing, clean_text(given_by), clean_text(relationship), language, version)


def record_consent(desk: Desk, child: Child, consent: Consent) -> Child:
    """A refusal of biometrics destroys the child's templates, here and with the next exchange. Doses stay."""
    child = desk.register.child(child.id)
    desk.register.record(*(Entry(id, consent) for id in (child.id, *child.linked)))
    return desk.register.child(child.id)


def withdraw(desk: Desk, child: Child, given_by: str = "") -> Child:
    """End the consent to biometrics, leaving the choice about sharing as it was."""
    before = child.consent or Consent(biometrics=False)
    return record_consent(
        desk, child, replace(before, biometrics=False, given_by=clean_text(given_by), relationship="")
    )
