"""Drawn babies: in the register, in files, and in front of the camera widget."""

from datetime import timedelta
from functools import cache
from itertools import islice

import cv2
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from kiosk.desk import consent, enrolling
from kiosk.desk.practice import draw
from kiosk.identity.modalities import capture
from kiosk.images import write_image
from kiosk.positions import Position
from kiosk.register.events import Carer, Details, Sex
from kiosk.synthetic.finger.photo import SETTLING_FRAMES, moving_frames
from kiosk.ui.front.camera_panel import CameraPanel
from tests.ui.driving import press, settle, wait_until, words

THUMBS = (Position.LEFT_THUMB, Position.RIGHT_THUMB)

photo = cache(draw)


@cache
def taken(baby, position):
    return capture(position, photo(baby, position, 0))


def enrolled(desk, baby, name, positions=THUMBS, carer="Grace Okello", **details):
    born = desk.today - timedelta(weeks=7)
    about = Details(name=name, sex=Sex.FEMALE, born=born, carers=(Carer(carer),), place="Riverside", **details)
    agreed = consent.answered(biometrics=True, sharing=False)
    captures = [taken(baby, position) for position in positions]
    return enrolling.enrol(desk, about, agreed, captures, reviewed=enrolling.Review()).child


def photo_file(folder, baby, position, visit=1):
    write_image(path := folder / f"{baby}-{position}-{visit}.bmp", photo(baby, position, visit))
    return path


def video_file(folder, baby, positions, visit=1):
    """Each finger or eye in turn comes into focus and stays a moment."""
    frames = [
        frame
        for position in positions
        for frame in islice(moving_frames(photo(baby, position, visit)), SETTLING_FRAMES - 2, SETTLING_FRAMES + 6)
    ]
    path = folder / f"{baby}-{visit}.avi"
    writer = cv2.VideoWriter(
        str(path), cv2.VideoWriter.fourcc(*"FFV1"), 25, frames[0].shape[1::-1], frames[0].ndim == 3
    )
    for frame in frames:
        writer.write(frame)
    writer.release()
    return path.rename(folder / f"vidéo {baby} {visit}.avi")


def drop(shell, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    event = QDropEvent(
        QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    )
    shell.screen_on_show().findChild(CameraPanel).dropEvent(event)


def see(shell, text):
    wait_until(lambda: text in words(shell), lambda: words(shell))
    settle(shell)


def agree(shell, biometrics=True):
    press(shell, "Yes" if biometrics else "No", 0)
    press(shell, "No", 1)
    press(shell, "Next")
