"""A real camera. It is asked for its best, and then only its frames are believed."""

from collections.abc import Callable

import cv2
from msgspec import Struct

from kiosk.capture.devices import BACK_END, Identity
from kiosk.capture.sources import SMALLEST_SIDE_PX, Source
from kiosk.images import Image, as_image

FULL_SIZE_PX = (4096, 3072)  # a driver answers with the nearest size that it has
FOCUS_RANGE = (0, 255)
EXPOSURE_RANGE = (-13, -4)  # powers of two, in seconds: 1/8192 to 1/16
V4L2_MANUAL_EXPOSURE, V4L2_AUTOMATIC_EXPOSURE = 1, 3
V4L2_TICKS_A_SECOND = 10_000


class Settings(Struct, frozen=True, omit_defaults=True):
    """How the desk uses one trait's camera. None leaves focus or exposure to the camera."""

    camera: Identity | None = None
    focus: int | None = None
    exposure: int | None = None
    mirrored: bool = False


class Camera(Source):
    """`settings` is asked before each frame, so that a change is made on the thread that reads the camera."""

    def __init__(self, index: int, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._applied: Settings | None = None
        self._capture = cv2.VideoCapture(index, BACK_END)
        self._capture.set(cv2.CAP_PROP_FRAME_WIDTH, FULL_SIZE_PX[0])
        self._capture.set(cv2.CAP_PROP_FRAME_HEIGHT, FULL_SIZE_PX[1])
        self._capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))

    def read(self) -> Image | None:
        if (settings := self._settings()) != self._applied:
            self._apply(settings)
        arrived, frame = self._capture.read()
        if not arrived or min(frame.shape[:2]) < SMALLEST_SIDE_PX:  # an undecoded buffer comes as one long row
            return None
        return cv2.flip(as_image(frame), 1) if settings.mirrored else as_image(frame)

    def skip(self) -> bool:
        return self._capture.grab()

    def close(self) -> None:
        self._capture.release()

    def _apply(self, settings: Settings) -> None:
        self._applied = settings
        self._capture.set(cv2.CAP_PROP_AUTOFOCUS, settings.focus is None)
        if settings.focus is not None:
            self._capture.set(cv2.CAP_PROP_FOCUS, settings.focus)
        linux, exposure = BACK_END == cv2.CAP_V4L2, settings.exposure
        if exposure is None:
            self._capture.set(cv2.CAP_PROP_AUTO_EXPOSURE, V4L2_AUTOMATIC_EXPOSURE if linux else 1)
        else:
            self._capture.set(cv2.CAP_PROP_AUTO_EXPOSURE, V4L2_MANUAL_EXPOSURE if linux else 0)
            self._capture.set(cv2.CAP_PROP_EXPOSURE, round(2**exposure * V4L2_TICKS_A_SECOND) if linux else exposure)
