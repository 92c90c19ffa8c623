import struct
import zlib

import cv2
import numpy as np
import pytest

from kiosk.errors import Refusal
from kiosk.images import as_image, read_image, write_image

PICTURE = cv2.resize(np.random.default_rng(0).integers(0, 256, (6, 8, 3), np.uint8), (160, 120))


def test_alpha_and_16_bits_read_like_plain_pictures(tmp_path):
    for name, data in {
        "é.png": cv2.cvtColor(PICTURE, cv2.COLOR_BGR2BGRA),
        "deep.png": PICTURE * np.uint16(257),
    }.items():
        write_image(tmp_path / name, data)
        assert np.array_equal(read_image(tmp_path / name), PICTURE)


@pytest.mark.parametrize("bits", [10, 12])
def test_a_sensor_that_fills_part_of_a_word_is_scaled(bits):
    frame = np.rint(PICTURE[..., 0] * ((2**bits - 1) / 255)).astype(np.uint16)
    assert np.array_equal(as_image(frame), PICTURE[..., 0])


def test_a_phone_photo_is_turned_as_its_exif_says(tmp_path):
    jpeg = cv2.imencode(".jpg", np.rot90(PICTURE), [cv2.IMWRITE_JPEG_QUALITY, 100])[1].tobytes()
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    (tmp_path / "a.jpg").write_bytes(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])
    assert cv2.absdiff(read_image(tmp_path / "a.jpg"), PICTURE).mean() < 3


def oversized_png():
    png = cv2.imencode(".png", PICTURE)[1].tobytes()
    header = b"IHDR" + struct.pack(">II", 30_000, 30_000) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "empty"),
        (b"name,born\n", "not a picture"),
        (cv2.imencode(".png", PICTURE)[1].tobytes()[:500], "not a picture"),
        (cv2.imencode(".jpg", PICTURE)[1].tobytes()[:2000], "not a picture"),
        (oversized_png(), "megapixels"),
        (None, "cannot be read"),
    ],
    ids=["empty", "text", "cut png", "cut jpeg", "oversized", "missing"],
)
def test_a_bad_file_gets_one_sentence(tmp_path, data, said):
    if data is not None:
        (tmp_path / "photo").write_bytes(data)
    with pytest.raises(Refusal, match=said):
        read_image(tmp_path / "photo")
