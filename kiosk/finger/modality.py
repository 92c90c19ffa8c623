"""Fingers, behind the interface that they share with irises."""

from kiosk.finger import extract, inspection, match, screening, stored, template
from kiosk.finger.template import FingerTemplate
from kiosk.modality import Modality


class Fingers:
    """See `kiosk.modality.Modality`, and docs/fingers.md for what the scores mean."""

    entry_bytes = screening.ENTRY_BYTES

    assess = staticmethod(extract.assess)
    extract = staticmethod(extract.extract)
    inspect = staticmethod(inspection.inspect)
    compare = staticmethod(match.compare)
    compare_closely = staticmethod(match.compare_closely)
    mirror = staticmethod(template.mirror)
    dump = staticmethod(stored.dump)
    load = staticmethod(stored.load)
    index_entry = staticmethod(screening.index_entry)
    screen = staticmethod(screening.screen)

    @property
    def version(self) -> str:
        return stored.version()


FINGER: Modality[FingerTemplate] = Fingers()
