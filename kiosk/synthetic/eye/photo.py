"""A drawn infant's eye as the near-infrared camera would see it, visit after visit."""

import math

import cv2
import numpy as np

from kiosk.images import Image
from kiosk.synthetic.eye.eyeball import paint_eyeball
from kiosk.synthetic.eye.lids import paint_lashes, paint_lids, shape_lids
from kiosk.synthetic.eye.obstacles import paint_glints, paint_retractors
from kiosk.synthetic.eye.scene import Pose, Scene
from kiosk.synthetic.eye.texture import draw_texture

FRAME_PX = 640, 480
_SHRINK = 2  # drawn at half size, for speed


def draw_eye_photo(
    identity: int,
    visit: int = 0,
    *,
    turn_degrees: float | None = None,
    dilation: float | None = None,
    bright_pupil: bool | None = None,
    openness: float | None = None,
    retracted: bool = False,
    gaze_degrees: float = 0,
    radius_px: float | None = None,
    contrast: float = 1,
) -> Image:
    """A 640x480 grey frame. The iris's pattern depends on `identity` alone; what is not given changes with the visit.

    `dilation` is the pupil's radius over the iris's, `openness` the upper lid's height above the centre in iris radii,
    and `contrast` scales the pattern: at 0 the iris is featureless.
    """
    own, random = np.random.default_rng([identity, 0xE7E]), np.random.default_rng([identity, visit, 0xE7E])
    texture = draw_texture(own, own.uniform(0.07, 0.11))
    rings = texture.mean(axis=1, keepdims=True)
    sclera = own.uniform(0.65, 0.8)
    iris = sclera * own.uniform(0.4, 0.6)

    def given(value: float | None, least: float, most: float) -> float:
        usual = random.uniform(least, most)  # always drawn, so that giving one value changes no other
        return usual if value is None else value

    pose = Pose(
        centre_px=(random.uniform(295, 345) / _SHRINK, random.uniform(225, 255) / _SHRINK),
        radius_px=given(radius_px, 135, 155) / _SHRINK,
        roll=math.radians(given(turn_degrees, -12, 12)),
        dilation=given(dilation, 0.45, 0.62),
        squash=math.cos(math.radians(gaze_degrees)),
        upper_lid=given(openness, 0.85, 1.1) + 0.3 * retracted,
        lower_lid=random.uniform(0.95, 1.15) + 0.2 * retracted,
        retracted=retracted,
        skin=own.uniform(0.6, 0.8),
        sclera=sclera,
        iris=iris,
        pupil=0.72 if given(bright_pupil, 0, 1) > 0.3 else 0.07,
    )
    scene = Scene(random, (FRAME_PX[1] // _SHRINK, FRAME_PX[0] // _SHRINK), pose)
    paint_eyeball(scene, rings + contrast * (texture - rings), irregularity=0.2)
    lids = shape_lids(scene)
    paint_lids(scene, lids)
    paint_lashes(scene, lids, growth=0.4)
    if retracted:
        paint_retractors(scene, nearest=1.1)
    paint_glints(scene, lids)
    frame = cv2.resize(np.clip(scene.picture, 0, 1) * 255, FRAME_PX, interpolation=cv2.INTER_CUBIC)
    return cv2.convertScaleAbs(frame + 4 * (random.random(frame.shape, np.float32) - 0.5))
