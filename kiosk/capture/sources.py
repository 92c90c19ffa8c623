"""Where frames come from, other than a camera: a video file, photos, or a drawing."""

import os
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import cv2

from kiosk.errors import Refusal
from kiosk.images import Image, as_image, read_image
from kiosk.synthetic.finger.photo import moving_frames

VIDEO_SUFFIXES = (".avi", ".mkv", ".mov", ".mp4", ".webm")
PHOTO_SUFFIXES = (".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp")
SMALLEST_SIDE_PX = 16
MAX_VIDEO_PIXELS = 40_000_000  # a frame of 8K has 33 million
FRAME_S = 1 / 25

# FFmpeg goes by content, and would follow a playlist that is named like a video to other files or to the network.
os.environ["OPENCV_FFMPEG_CAPTURE_OPTIONS"] = "format_whitelist;avi,matroska,mov"
os.environ["OPENCV_FFMPEG_LOGLEVEL"] = "-8"  # quiet


class Source(ABC):
    """Made, read and closed on one thread. Any of these may block."""

    still = False  # each frame is a picture of its own, to be taken without waiting for a better one

    @abstractmethod
    def read(self) -> Image | None:
        """None once there are no more."""

    def skip(self) -> bool:
        """Let a frame go by, as cheaply as possible."""
        return self.read() is not None

    def close(self) -> None:  # noqa: B027 (most sources hold nothing)
        pass


class Video(Source):
    def __init__(self, path: Path) -> None:
        # Read through a stream, which works for any path on any system, and cannot be taken for an address.
        try:
            if path.exists() and not path.is_file():
                raise Refusal("{file} is not a file.", file=path.name)
            self._file = path.open("rb")
        except OSError as error:
            raise Refusal("{file} cannot be read: {reason}.", file=path.name, reason=error.strerror) from error
        self._capture = cv2.VideoCapture(self._file, cv2.CAP_FFMPEG, [])  # type: ignore[call-overload]
        pixels = self._capture.get(cv2.CAP_PROP_FRAME_WIDTH) * self._capture.get(cv2.CAP_PROP_FRAME_HEIGHT)
        if not self._capture.isOpened() or pixels > MAX_VIDEO_PIXELS:
            self.close()
            raise Refusal("{file} is not a video that can be played.", file=path.name)

    def read(self) -> Image | None:
        time.sleep(FRAME_S)
        arrived, frame = self._capture.read()
        return as_image(frame) if arrived else None

    def close(self) -> None:
        self._capture.release()
        self._file.close()


class Photos(Source):
    still = True

    def __init__(self, paths: Sequence[Path]) -> None:
        self._images = map(read_image, paths)

    def read(self) -> Image | None:
        return next(self._images, None)


class Simulated(Source):
    """A drawn finger or eye that slides in, comes into focus and trembles."""

    def __init__(self, photo: Image) -> None:
        self._frames = moving_frames(photo)

    def read(self) -> Image | None:
        time.sleep(FRAME_S)
        return next(self._frames)

    def skip(self) -> bool:
        time.sleep(FRAME_S)
        return True


def open_files(paths: Sequence[Path]) -> Source:
    """One video, or any number of photos."""
    return Video(paths[0]) if paths[0].suffix.lower() in VIDEO_SUFFIXES else Photos(paths)
