"""Frames, read on a thread of their own, from sources that may freeze, hang or vanish."""

import threading
import time
import zlib
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from enum import Enum, auto

import cv2

from kiosk.capture.sources import Source
from kiosk.errors import Refusal
from kiosk.images import Image

PREVIEW_PX = 960
QUEUED_FRAMES = 5  # OpenCV asks a driver for four buffers, and a fifth may be on its way
LOST_S = 2.0  # without a new frame
OPENING_S = 30.0  # slow Windows drivers have been reported to take 20
RETRY_S = 1.0
UNWATCHED_S = 2.0  # after which frames are no longer decoded
MOST_HUNG_READERS = 3  # a thread inside a driver cannot be ended, only abandoned
BLANK_RANGE = 8  # grey levels; a capped lens gives identical frames, and is not frozen


class State(Enum):
    OPENING = auto()
    RUNNING = auto()
    MISSING = auto()
    LOST = auto()
    ENDED = auto()


@dataclass(frozen=True)
class Frame:
    image: Image
    preview: Image
    number: int
    still: bool


def shrunk(image: Image, longest_px: int) -> Image:
    while max(image.shape[:2]) > 2 * longest_px:
        image = cv2.pyrDown(image)
    zoom = longest_px / max(image.shape[:2])
    return cv2.resize(image, [max(1, round(zoom * side)) for side in image.shape[1::-1]]) if zoom < 1 else image


class Feed(ABC):
    """No method of a feed ever blocks on its source."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._state = State.OPENING
        self._latest: Frame | None = None
        self._count = 0
        self._readers: list[threading.Thread] = []
        self._closed = threading.Event()
        self.refusal: Refusal | None = None

    def state(self) -> State:
        return self._state

    def latest(self) -> Frame | None:
        return self._latest

    @abstractmethod
    def mark(self) -> int:
        """A frame number such that every later frame shows what happened after this call."""

    def frame_after(self, number: int, timeout_s: float) -> Frame | None:
        with self._changed:
            self._changed.wait_for(lambda: self._latest and self._latest.number > number, timeout_s)
            return frame if (frame := self._latest) and frame.number > number else None

    def close(self, wait_s: float = 0) -> None:
        self._closed.set()
        with self._changed:
            self._latest = None
            self._changed.notify_all()
        self._readers[-1].join(wait_s)

    def _start(self, read: Callable[[], None]) -> None:
        self._readers = [*filter(threading.Thread.is_alive, self._readers), threading.Thread(target=read, daemon=True)]
        self._readers[-1].start()

    def _publish(self, image: Image, still: bool = False) -> None:
        preview = shrunk(image, PREVIEW_PX)
        with self._changed:
            self._count += 1
            self._latest, self._state = Frame(image, preview, self._count, still), State.RUNNING
            self._changed.notify_all()


class Replay(Feed):
    """Files. The next frame is read only when it is asked for, so none is missed on a slow computer."""

    def __init__(self, open_source: Callable[[], Source]) -> None:
        super().__init__()
        self._used = self._wanted = 0
        self._start(lambda: self._read(open_source))

    def mark(self) -> int:
        return self._used

    def frame_after(self, number: int, timeout_s: float) -> Frame | None:
        with self._changed:
            self._wanted = number + 1
            self._changed.notify_all()
            if frame := super().frame_after(number, timeout_s):
                self._used = frame.number
            return frame

    def _read(self, open_source: Callable[[], Source]) -> None:
        try:
            with closing(open_source()) as source:
                while self._await_asking() and (image := source.read()) is not None:
                    self._publish(image, source.still)
        except Refusal as refusal:
            self.refusal = refusal
        finally:
            self._state = State.ENDED

    def _await_asking(self) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._wanted > self._count or self._closed.is_set())
        return not self._closed.is_set()


class Live(Feed):
    """A camera. It stays open between babies, and is opened again whenever it stops giving new frames."""

    def __init__(self, open_source: Callable[[], Source | None]) -> None:
        super().__init__()
        self._open = open_source  # gives None while the camera is not plugged in
        self._seen: deque[int] = deque(maxlen=2 * QUEUED_FRAMES)
        self._watched_at = time.monotonic()
        self._expect(OPENING_S)
        self._start(self._read)

    def state(self) -> State:
        """Whoever shows the camera calls this often, which is also what notices a reader that hangs."""
        self._watched_at = time.monotonic()
        if self._watched_at > self._deadline and not self._closed.is_set():
            self._lose(State.LOST)
            if sum(reader.is_alive() for reader in self._readers) <= MOST_HUNG_READERS:
                self._expect(OPENING_S)
                self._start(self._read)
        return self._state

    def mark(self) -> int:
        return self._count + QUEUED_FRAMES

    def frame_after(self, number: int, timeout_s: float) -> Frame | None:
        self._watched_at = time.monotonic()
        return super().frame_after(number, timeout_s)

    def _read(self) -> None:
        while self._is_wanted():
            self._expect(OPENING_S)
            state = State.LOST
            with suppress(cv2.error, OSError):
                if source := self._open():
                    with closing(source):
                        self._stream(source)
                else:
                    state = State.MISSING
            if self._is_wanted():
                self._lose(state)
                self._expect(OPENING_S)
                self._closed.wait(RETRY_S)

    def _stream(self, source: Source) -> None:
        new_at = time.monotonic()
        while self._is_wanted():
            if time.monotonic() > self._watched_at + UNWATCHED_S:
                self._latest, new_at = None, time.monotonic()
                if not source.skip():
                    return
            elif (image := source.read()) is None or not self._is_wanted():
                return
            elif self._is_new(image):
                self._publish(image)
                new_at = time.monotonic()
            elif time.monotonic() > new_at + LOST_S:
                return
            else:
                self._closed.wait(0.01)  # a frozen driver answers at once, and would be read in a tight loop
            self._expect(LOST_S)

    def _is_new(self, image: Image) -> bool:
        """A sensor's noise makes every frame differ, so a repeat is the driver's and not the baby's."""
        sample = image[::5].copy()
        digest = zlib.crc32(sample.data)
        if digest in self._seen:
            return int(sample.max()) - int(sample.min()) < BLANK_RANGE
        self._seen.append(digest)
        return True

    def _is_wanted(self) -> bool:
        return not self._closed.is_set() and threading.current_thread() is self._readers[-1]

    def _expect(self, within_s: float) -> None:
        self._deadline = time.monotonic() + within_s

    def _lose(self, state: State) -> None:
        self._latest, self._state = None, state
