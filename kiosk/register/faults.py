"""Refusals that a caller may want to tell from the rest."""

from kiosk.errors import Refusal


class Damaged(Refusal):
    """Stored bytes are not what was written."""

    def __init__(self) -> None:
        super().__init__("Part of the register is damaged; a check will say what is still readable.")


class StickMissing(Refusal):
    """The register's folder has gone. The next call resumes if it is back."""

    def __init__(self) -> None:
        super().__init__("The register cannot be reached, so this was not saved; put the same stick back in.")
