"""A template as bytes: about 5 KB, of which only the codes depend on a model."""

import zlib

import msgspec
import numpy as np

from kiosk.finger.descriptor import BITS, DESCRIPTOR
from kiosk.finger.template import MINUTIA_STEPS, FingerTemplate, build_template
from kiosk.inference import checksum

CODE_LAYOUT = 2  # raise this when codes or index entries change for any reason but new weights


class _Stored(msgspec.Struct, array_like=True, frozen=True):
    version: str
    quality: float
    minutiae: bytes
    field_shape: tuple[int, int]
    field: bytes  # plane by plane, each sample less the one before it, deflated
    codes: bytes


def version() -> str:
    return f"finger-{CODE_LAYOUT}-{checksum(DESCRIPTOR)[:12]}"


def dump(template: FingerTemplate) -> bytes:
    minutiae = np.rint(template.minutiae / MINUTIA_STEPS).astype("<i2").tobytes()
    differences = np.diff(template.field.transpose(2, 0, 1).ravel(), prepend=np.uint8(0))
    deflater = zlib.compressobj(strategy=zlib.Z_RLE, memLevel=4)  # short blocks, so that each plane gets its own code
    field = deflater.compress(differences.tobytes()) + deflater.flush()
    rows, columns, _ = template.field.shape
    stored = _Stored(version(), template.quality, minutiae, (rows, columns), field, template.codes.tobytes())
    return msgspec.msgpack.encode(stored)


def load(data: bytes) -> FingerTemplate:
    stored = msgspec.msgpack.decode(data, type=_Stored)
    minutiae = np.frombuffer(stored.minutiae, "<i2").reshape(-1, 4) * MINUTIA_STEPS
    planes = np.cumsum(np.frombuffer(zlib.decompress(stored.field), np.uint8), dtype=np.uint8)
    field = np.stack(list(planes.reshape(4, *stored.field_shape)), axis=2)
    if stored.version != version():
        return build_template(minutiae, field, stored.quality)
    codes = np.frombuffer(stored.codes, np.uint64).reshape(len(minutiae), BITS // 64).copy()
    return FingerTemplate(minutiae, field, stored.quality, codes)
