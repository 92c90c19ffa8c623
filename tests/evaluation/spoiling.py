"""The ways in which a generator might give back a 640x480 training picture."""

import cv2
import numpy as np


def posed(picture, degrees=0, zoom=1.0):
    motion = cv2.getRotationMatrix2D((320, 240), degrees, zoom)
    return cv2.warpAffine(picture, motion, (640, 480), borderMode=cv2.BORDER_REPLICATE)


def through_square(picture, side):
    return cv2.resize(cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA), (640, 480))


def noisy(picture):
    return cv2.convertScaleAbs(0.7 * picture + np.random.default_rng(0).normal(20, 5, picture.shape))


COPIES = {
    "exact": lambda picture: picture,
    "turned 20 degrees": lambda picture: posed(picture, 20),
    "turned 110 degrees": lambda picture: posed(picture, 110),
    "at 0.6 of the size": lambda picture: posed(picture, zoom=0.6),
    "at 1.25 times the size": lambda picture: posed(picture, zoom=1.25),
    "mirrored, turned and smaller": lambda picture: posed(cv2.flip(picture, 1), -40, 0.8),
    "through 256 pixels": lambda picture: through_square(picture, 256),
    "through 128 pixels": lambda picture: through_square(picture, 128),
    "dull and noisy": noisy,
}
