"""Child-CLEF, behind the interface that every method is evaluated through."""

from kiosk.finger.child_clef import inspection
from kiosk.finger.child_clef.bozorth import match
from kiosk.finger.child_clef.pipeline import ClefTemplate, read_finger
from kiosk.images import Image
from kiosk.modality import Method, Retake


class ChildClef:
    inspect = staticmethod(inspection.inspect)

    def extract(self, frame: Image) -> ClefTemplate | Retake:
        reading = read_finger(frame)
        return reading if isinstance(reading, Retake) else reading.outcome()

    def compare(self, probe: ClefTemplate, reference: ClefTemplate) -> float:
        return match(probe.web, reference.web)


CHILD_CLEF: Method[ClefTemplate] = ChildClef()
