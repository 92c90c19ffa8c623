"""Taking one finger or eye unasked: the best frame of a burst."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from kiosk.capture.card_reader import read_qr_code
from kiosk.capture.feed import Feed, Frame, shrunk
from kiosk.images import Image
from kiosk.modality import Assessment, Modality, Retake, Template

BURST_FRAMES = 5
LEAST_GOOD_FRAMES = 2  # one alone may be a hand passing by
CARD_EVERY_FRAMES = 4
THUMBNAIL_PX = 112
WAIT_S = 0.1


@dataclass(frozen=True)
class Sight:
    """The latest verdict, on a frame of this size."""

    assessment: Assessment
    shape: tuple[int, ...]


@dataclass(frozen=True)
class Taken:
    template: Template
    frame: Frame  # these three are for the screen only
    sight: Sight
    thumbnail: Image


class Shutter:
    """Watches a feed on its own thread until it has `taken` something, has read a `card`, or is stopped.

    It sees no frame from before it was made. `is_repeat` says whether a template is of a finger that is already taken.
    With no modality it only reads cards, and `is_card` says which codes are worth stopping for.
    """

    def __init__(
        self,
        feed: Feed,
        modality: Callable[[], Modality[Any]] | None,
        is_repeat: Callable[[Template], bool] = lambda template: False,
        is_card: Callable[[str], bool] | None = None,
    ) -> None:
        self.sight: Sight | None = None
        self.taken: Taken | None = None
        self.card = ""
        self.rejections = 0  # how often a frame was tried and would not do,
        self.rejected: Retake | None = None  # and why: None for a repeat
        self.fault: Exception | None = None
        self._feed, self._modality, self._is_repeat, self._is_card = feed, modality, is_repeat, is_card
        self._burst: deque[tuple[Frame, Assessment]] = deque(maxlen=BURST_FRAMES)
        self._forced = self._stopped = False
        self.thread = threading.Thread(target=self._watch, args=(feed.mark(),), name="shutter")
        self.thread.start()

    def force(self) -> None:
        """Take the best of the last few frames, whatever the hint."""
        self._forced = True

    def stop(self) -> None:
        self._stopped = True

    def _watch(self, number: int) -> None:
        try:
            modality, looked = self._modality() if self._modality else None, 0
            while not (self._stopped or self.taken or self.card) and threading.main_thread().is_alive():
                if frame := self._feed.frame_after(number, WAIT_S):
                    number, looked = frame.number, looked + 1
                    if frame.still or looked % CARD_EVERY_FRAMES == 1:
                        self._read_card(frame)
                    if modality and not self.card:
                        self._consider(modality, frame)
                elif self._feed.latest() is None:  # the camera was lost, and what it last saw is stale
                    self._burst.clear()
                    self._forced, self.sight = False, None
        except Exception as error:
            self.fault = error

    def _consider(self, modality: Modality[Any], frame: Frame) -> None:
        assessment = modality.assess(frame.image)
        if self.sight and self.sight.shape != frame.image.shape:
            self._burst.clear()
        self.sight = Sight(assessment, frame.image.shape)
        self._burst.append((frame, assessment))
        good = [seen.hint is None for _, seen in self._burst]
        ripe = len(good) == BURST_FRAMES and good[0] and sum(good) >= LEAST_GOOD_FRAMES
        if ripe or self._forced or frame.still:
            best = max(self._burst, key=lambda seen: (seen[1].hint is None, seen[1].quality))
            self._burst.clear()
            self._forced = False
            self._take(modality, *best)

    def _take(self, modality: Modality[Any], frame: Frame, assessment: Assessment) -> None:
        if not frame.still and self._read_card(frame):  # the thumb that holds a card is not the baby's
            return
        template = modality.extract(frame.image)
        if isinstance(template, Retake) or self._is_repeat(template):
            self.rejected = template if isinstance(template, Retake) else None
            self.rejections += 1
        else:
            self.taken = Taken(
                template, frame, Sight(assessment, frame.image.shape), _thumbnail(frame.image, assessment)
            )

    def _read_card(self, frame: Frame) -> bool:
        """Whether any code is in view."""
        text = read_qr_code(frame.image) if self._is_card else ""
        if text and self._is_card and self._is_card(text):
            self.card = text
        return bool(text)


def _thumbnail(image: Image, assessment: Assessment) -> Image:
    """The square around the first outline."""
    if assessment.outlines:
        x, y, width, height = cv2.boundingRect(np.asarray(assessment.outlines[0], np.float32))
        half = max(width, height) // 2
        top, left = max(0, y + height // 2 - half), max(0, x + width // 2 - half)
        if (square := image[top : top + 2 * half, left : left + 2 * half]).size:
            image = square
    return shrunk(image, THUMBNAIL_PX).copy()
