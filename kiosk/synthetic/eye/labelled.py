"""Small scenes with exact labels, for training the segmenter: eyes of any age, and things that are not eyes."""

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.synthetic.eye.eyeball import paint_contact_lens, paint_eyeball
from kiosk.synthetic.eye.lids import paint_lashes, paint_lids, paint_other_hair, shape_lids
from kiosk.synthetic.eye.obstacles import paint_glints, paint_retractors, paint_room, paint_spectacles
from kiosk.synthetic.eye.scene import Pose, Scene, soft_edge
from kiosk.synthetic.eye.texture import draw_texture
from kiosk.synthetic.noise import Plane, blur

SIDE_PX = 96
_DRAWN_PX = 2 * SIDE_PX  # drawn at twice the size, then averaged down


def draw_labelled_eye(random: np.random.Generator) -> NDArray[np.uint8]:
    """Five square layers: the picture; the whole iris disc; the whole pupil; the disc between the lids; clutter."""
    scene = Scene(random, (_DRAWN_PX, _DRAWN_PX), _any_pose(random))
    if scene.chance(0.03):
        _paint_no_eye(scene)
    else:
        _paint_eye(scene)
    layers = np.stack([_photograph(scene), scene.disc, scene.pupil, scene.disc * scene.opening, scene.clutter])
    if scene.chance(0.3):
        _end_frame(random, layers)
    if layers[3].sum() < 0.05 * layers[1].sum():  # nothing shows, so ask for nothing
        layers[1:4] = 0
    small = [cv2.resize(layer, (SIDE_PX, SIDE_PX), interpolation=cv2.INTER_AREA) for layer in layers]
    return np.round(np.stack(small) * 255).astype(np.uint8)


def _any_pose(random: np.random.Generator) -> Pose:
    uniform = random.uniform
    zoomed = uniform() < 0.62  # the framing of the segmenter's closer looks
    radius_px = _DRAWN_PX * (uniform(0.34, 0.41) if zoomed else 0.08 * 6.5 ** uniform())
    slack_px = 8 if zoomed else 0.85 * max(SIDE_PX - radius_px, 20)
    retracted, infant = uniform() < 0.16, uniform() < 0.2
    upper_lid, lower_lid = uniform(0.05, 1) if uniform() < 0.45 else uniform(0.55, 1.25), uniform(0.55, 1.3)
    if retracted:
        upper_lid, lower_lid = uniform(0.75, 1.7), uniform(0.85, 1.7)
    elif uniform() < 0.02:  # shut
        lower_lid = uniform(0.2, 0.6)
        upper_lid = -lower_lid
    skin = uniform(0.4, 1)
    sclera = skin * uniform(0.62, 1.2)
    iris = sclera * (uniform(0.6, 1) if uniform() < (0.35 if retracted else 0.65) else uniform(0.12, 0.65))
    pupils = iris * uniform(0.02, 0.6), iris * uniform(0.7, 1.35), uniform(min(iris, 0.9), 1)  # dark, iris-grey, bright
    return Pose(
        centre_px=(SIDE_PX + uniform(-slack_px, slack_px), SIDE_PX + uniform(-slack_px, slack_px)),
        radius_px=radius_px,
        roll=random.normal(0, 0.2) if uniform() < 0.8 else uniform(-np.pi, np.pi),
        dilation=uniform(0.45, 0.87) if retracted or infant else uniform(0.17, 0.62),
        squash=uniform(0.95, 1) if uniform() < 0.8 else uniform(0.76, 1),
        upper_lid=upper_lid,
        lower_lid=lower_lid,
        retracted=retracted,
        skin=skin,
        sclera=sclera,
        iris=iris,
        pupil=pupils[random.choice(3, p=(0.25, 0.25, 0.5) if retracted or infant else (0.6, 0.17, 0.23))],
    )


def _paint_eye(scene: Scene) -> None:
    paint_eyeball(scene, draw_texture(scene.random, scene.scale(0.012, 0.12)))
    if scene.chance(0.08):
        paint_contact_lens(scene)
    if scene.chance(0.35):
        paint_room(scene)
    lids = shape_lids(scene)
    paint_lids(scene, lids)
    paint_lashes(scene, lids)
    paint_other_hair(scene)
    if scene.pose.retracted:
        paint_retractors(scene)
    paint_glints(scene, lids)
    if scene.chance(0.12):
        paint_spectacles(scene)


def _paint_no_eye(scene: Scene) -> None:
    """Blotches, cloth, or a ridged oval such as a fingertip."""
    uniform = scene.random.uniform
    scene.picture = uniform(0.1, 0.9) * (1 + uniform(0, 0.3) * scene.blobs(scene.scale(0.02, 1)))
    distance, _ = scene.polar(0, 0, uniform(0.8, 1.3), uniform(1, 2))
    across = distance if scene.chance(0.5) else scene.u
    ridges = np.sin(scene.scale(10, 90) * (across + uniform(0, 0.1) * scene.blobs(0.5)))
    coverage = soft_edge(1 - distance, scene.softness(0.02, 0.4)) if scene.chance(0.6) else np.ones_like(distance)
    if scene.chance(0.75):
        scene.paint(coverage, uniform(0.1, 0.9) * (1 + uniform(0, 0.6) * ridges))


def _photograph(scene: Scene) -> Plane:
    """Uneven light, exposure and defocus."""
    uniform = scene.random.uniform
    place = np.linspace(0, 1, _DRAWN_PX, dtype=np.float32)
    off_axis = 2 * ((place - uniform(0.3, 0.7)) ** 2 + (place[:, None] - uniform(0.3, 0.7)) ** 2)
    patches = uniform(0, 0.2) * scene.blobs(uniform(80, 200) * scene.pixel)
    lit = scene.picture * np.exp(patches - uniform(0, 1.2) ** 2 * off_axis) * uniform(0.8, 1.3)
    return blur(np.clip(lit, 0, 1), scene.scale(0.3, 1.3) if scene.chance(0.8) else uniform(1, 3))


def _end_frame(random: np.random.Generator, layers: Plane) -> None:
    """The frame's edge falls inside the window, with bars or its last pixels repeated beyond it."""
    rows = layers.swapaxes(1, int(random.integers(1, 3)))
    first, last = random.integers(1, 36, 2)
    bar = random.uniform(0, 0.6) ** 2
    rows[0, :first], rows[0, -last:] = (bar, bar) if random.random() < 0.4 else (rows[0, first], rows[0, -last - 1])
    rows[3, :first] = rows[3, -last:] = 0
