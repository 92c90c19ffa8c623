"""Reading a card's QR code with the finger camera."""

from contextlib import suppress

import cv2

from kiosk.capture.feed import shrunk
from kiosk.images import Image, to_grey

LONGEST_PX = 1280


def read_qr_code(frame: Image) -> str:
    """Empty if there is none."""
    with suppress(cv2.error, UnicodeDecodeError):  # a stray pattern can pass for a code, and then fail to decode
        return cv2.QRCodeDetectorAruco().detectAndDecode(shrunk(to_grey(frame), LONGEST_PX))[0]
    return ""
