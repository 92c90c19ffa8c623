"""The computer's cameras, known by what they are and never by their number, which changes with every plugging."""

import sys
from dataclasses import dataclass
from pathlib import Path

import cv2
from cv2_enumerate_cameras import enumerate_cameras
from msgspec import Struct

# On Windows, Media Foundation can take 20 s to open a camera that DirectShow opens at once.
BACK_END = {"win32": cv2.CAP_DSHOW, "darwin": cv2.CAP_AVFOUNDATION}.get(sys.platform, cv2.CAP_V4L2)
LINUX_PORTS = Path("/dev/v4l/by-path")


class Identity(Struct, frozen=True):
    name: str
    model: str  # the USB vendor and product numbers
    port: str  # tells two cameras of one model apart


@dataclass(frozen=True)
class Device:
    identity: Identity
    index: int


def list_devices() -> list[Device]:
    ports = {str(link.resolve()): link.name for link in sorted(LINUX_PORTS.glob("*"))}
    cameras = sorted(enumerate_cameras(BACK_END), key=lambda camera: camera.index)
    return [Device(Identity(c.name, f"{c.vid}:{c.pid}", ports.get(str(c.path), str(c.path))), c.index) for c in cameras]


def locate(wanted: Identity | None, devices: list[Device], other: Identity | None = None) -> Device | None:
    """The wanted camera, in any socket. Of two alike it is the one in the same socket, or neither.

    With none wanted, it is the last that is not the `other` trait's: a laptop's own camera comes first.
    """
    if wanted is None:
        free = [device for device in devices if not (other and _alike(device.identity, other))]
        return free[-1] if free else None
    alike = [device for device in devices if _alike(device.identity, wanted)]
    if len(alike) > 1 or (other and _alike(wanted, other)):
        alike = [device for device in alike if device.identity == wanted]
    return alike[0] if alike else None


def _alike(one: Identity, other: Identity) -> bool:
    return (one.name, one.model) == (other.name, other.model)
