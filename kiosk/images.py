"""Pictures as the rest of the kiosk sees them: upright, 8 bits, grey or BGR."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk import MAX_IMAGE_PIXELS
from kiosk.errors import Refusal

Image = NDArray[Any]
"""uint8, height x width or height x width x 3. OpenCV's own annotations lose the element type, hence `Any`."""

MAX_IMAGE_BYTES = 400_000_000  # an uncompressed 50-megapixel photo at 16 bits is 300 MB


def read_image(path: Path) -> Image:
    """The picture in a file, turned as its EXIF says."""
    try:
        if path.stat().st_size > MAX_IMAGE_BYTES:
            raise Refusal("{file} is larger than {limit} MB.", file=path.name, limit=MAX_IMAGE_BYTES // 10**6)
        if not path.is_file() or not (data := path.read_bytes()):
            raise Refusal("{file} is empty, or is not a file.", file=path.name)
    except OSError as error:
        raise Refusal("{file} cannot be read: {reason}.", file=path.name, reason=error.strerror) from error
    try:
        frame = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_ANYCOLOR | cv2.IMREAD_ANYDEPTH)
    except cv2.error as error:
        limit = MAX_IMAGE_PIXELS // 10**6
        raise Refusal("{file} is damaged, or has over {limit} megapixels.", file=path.name, limit=limit) from error
    if frame is None:
        raise Refusal("{file} is not a picture that can be read; use JPEG, PNG, TIFF or BMP.", file=path.name)
    return as_image(frame)


def write_image(path: Path, image: Image) -> None:
    path.write_bytes(cv2.imencode(path.suffix, image)[1].tobytes())


def as_image(frame: NDArray[Any]) -> Image:
    """Any camera's frame in 8 bits. Sensors put 10, 12 or 16 bits in a uint16, so the brightest pixel decides."""
    if frame.ndim == 3:
        frame = frame[..., :3] if frame.shape[2] >= 3 else frame[..., 0]
    if frame.dtype.kind == "f":
        frame = cv2.convertScaleAbs(frame, alpha=255 if frame.max() <= 1 else 1)
    elif frame.dtype != np.uint8:
        bits = max(8, -(-int(frame.max()).bit_length() // 2) * 2)
        frame = cv2.convertScaleAbs(frame, alpha=255 / (2**bits - 1))
    return np.ascontiguousarray(frame)


def to_grey(image: Image) -> Image:
    return image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
