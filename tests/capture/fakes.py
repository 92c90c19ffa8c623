"""Cameras that misbehave as real ones are reported to, behind OpenCV's own interface."""

import threading
import time
from collections import deque
from dataclasses import dataclass, field

import cv2
import numpy as np

from kiosk.capture import devices, feed
from kiosk.capture.devices import Device, Identity

DRIVER_BUFFERS = 4


@dataclass
class FakeCamera:
    name: str
    picture: np.ndarray
    port: str = "usb-1"
    fault: str = ""  # freeze, hang or fail
    opens: int = 0
    decoded: int = 0
    asked: dict = field(default_factory=dict)
    unhung: threading.Event = field(default_factory=threading.Event)
    queued: deque = field(default_factory=deque)

    @property
    def identity(self):
        return Identity(self.name, f"model of {self.name}", self.port)

    def expose(self):
        """The picture with a few pixels of noise."""
        frame = self.picture.copy()
        frame[0, :32] >>= np.random.default_rng(self.decoded).integers(0, 2, frame[0, :32].shape, frame.dtype)
        return frame

    def next_frame(self):
        if self.fault != "freeze":
            self.decoded += 1
            while len(self.queued) <= DRIVER_BUFFERS:
                self.queued.append(self.expose())
                self.decoded += 1
            self.last = self.queued.popleft()
        return self.last


class FakeCapture:
    def __init__(self, plugged, index):
        self.plugged, self.camera = plugged, plugged[index]
        self.camera.opens += 1

    def set(self, name, value):
        self.camera.asked[name] = value
        return True  # and, like many drivers, takes no notice

    def grab(self):
        time.sleep(0.01)
        if self.camera.fault == "hang":
            self.camera.unhung.wait()
        return self.camera.fault != "fail" and any(camera is self.camera for camera in self.plugged)

    def read(self):
        return (True, self.camera.next_frame()) if self.grab() else (False, None)

    def release(self):
        pass


def plug(monkeypatch, *cameras):
    """Returns the computer's list of cameras, which a test may reorder or empty."""
    plugged = list(cameras)
    monkeypatch.setattr(devices, "list_devices", lambda: [Device(c.identity, n) for n, c in enumerate(plugged)])
    monkeypatch.setattr(cv2, "VideoCapture", lambda index, back_end: FakeCapture(plugged, index))
    monkeypatch.setattr(feed, "LOST_S", 0.5)
    monkeypatch.setattr(feed, "RETRY_S", 0.02)
    return plugged


def scene(level, shape=(48, 64), dtype=np.uint8):
    """A picture that `level_of` knows again."""
    picture = np.full(shape, level, dtype)
    picture[:, :8] //= 2
    return picture


def level_of(frame):
    return int(frame.image[-1, -1].max())


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return value
