"""A finger's ridge pattern, grown from sparse seeds by filtering along a flow field, with its exact minutiae."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kiosk.compiled import jit
from kiosk.synthetic.noise import Canvas, Plane, blur, smooth_noise, unit

HEIGHT_PX, WIDTH_PX = 368, 304
PERIOD_PX = 8.0
PERIODS_PX = PERIOD_PX * np.exp(np.linspace(-0.3, 0.3, 13))
DIRECTIONS = 32
KERNEL_PX = 16


@dataclass(frozen=True)
class Master:
    ridges: Plane  # about +1 on a ridge and -1 in a valley; the fingertip points up
    minutiae: NDArray[np.float32]  # rows of x, y, direction


def grow_master(random: np.random.Generator) -> Master:
    canvas = Canvas(random, HEIGHT_PX, WIDTH_PX)
    uniform = canvas.uniform
    roughness = uniform(0.15, 1)
    dome = uniform(0, 0.6) * np.tanh(canvas.x / 90) * unit(-canvas.y / 120)  # ridges follow the curve of the tip
    normal = (
        _flow(canvas) + dome + np.pi / 2 + roughness * (0.12 * canvas.noise(12) + uniform(0, 0.12) * canvas.noise(4))
    )
    direction = np.rint(normal * DIRECTIONS / np.pi).astype(np.int32) % DIRECTIONS
    widening = uniform(0, 3) * np.tanh((canvas.y - 60) / 50)  # ridges are coarser near the joint
    spacing = 6.5 + widening + uniform(1, 2.2) * canvas.noise(30) + 1.3 * roughness * canvas.noise(7)
    choice = np.rint(spacing).clip(0, len(PERIODS_PX) - 1).astype(np.int32) * DIRECTIONS + direction

    growing = _gabor_bank(uniform(3, 4.2), uniform(2.6, 4.2)).real
    seeds = random.random(canvas.shape) < canvas.scale(0.0008, 0.012)
    ridges = (seeds * random.choice((-8, 8), canvas.shape)).astype(np.float32)
    for _ in range(random.integers(16, 21)):
        ridges = np.clip(3 * _steer(ridges, choice, growing), -1, 1)
    ridges = 1.15 * blur(ridges, 1.1)

    measuring = _gabor_bank(3.2, 2.4)
    phase = np.arctan2(_steer(ridges, choice, measuring.imag), _steer(ridges, choice, measuring.real))
    return Master(ridges, _spirals(phase, direction * np.pi / DIRECTIONS))


def _flow(canvas: Canvas) -> Plane:
    """Ridge direction of an arch, a loop or a whorl, by Sherlock and Monro's zero-pole model."""
    uniform, random = canvas.uniform, canvas.random
    wobble = smooth_noise(random, canvas.shape, 36) + 1j * smooth_noise(random, canvas.shape, 36)
    place = canvas.x + 1j * canvas.y + uniform(2, 9) * wobble
    loops = random.choice(3, p=(0.12, 0.55, 0.33))
    if loops == 0:
        return np.arctan(uniform(0.4, 1.6) * np.sin(place.real / uniform(40, 65)) * np.exp(-((place.imag / 140) ** 2)))
    core, flow = complex(uniform(-30, 30), uniform(-55, 5)), canvas.filled(0)
    for side in random.permutation((-1, 1))[:loops]:
        offset, delta = place - core, complex(side * uniform(15, 120), uniform(45, 135))
        parallel_sides = uniform(0, 0.9) * np.sin(np.angle(-offset * delta)) * np.exp(-np.abs(offset) / 70)
        flow = flow + (np.angle(offset / (offset - delta)) - parallel_sides) / 2
        core += complex(uniform(-25, 25), uniform(5, 45))
    return flow


def _gabor_bank(across_px: float, along_px: float) -> NDArray[Any]:
    """One complex kernel per period and direction, blind to brightness and with unit gain on a cosine."""
    y, x = np.mgrid[-7 : KERNEL_PX - 7, -7 : KERNEL_PX - 7]
    angle = (np.arange(DIRECTIONS) * np.pi / DIRECTIONS)[:, None, None]
    across, along = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
    window = np.exp(-0.5 * ((across / across_px) ** 2 + (along / along_px) ** 2)) * (x * x + y * y < 62)
    window /= window.sum((1, 2), keepdims=True)
    kernels = window * np.exp(-2j * np.pi * across / PERIODS_PX[:, None, None, None])
    return 2 * (kernels - window * kernels.sum((2, 3), keepdims=True)).reshape(-1, KERNEL_PX, KERNEL_PX)


def _steer(plane: Plane, choice: NDArray[Any], bank: NDArray[Any]) -> Plane:
    """Filter each pixel with the kernel chosen for it."""
    filtered = np.empty_like(plane)
    kernels = np.ascontiguousarray(bank.reshape(len(bank), -1), np.float32)
    _filter_each(np.pad(plane, (7, 8)), choice, kernels, np.empty((len(plane) + 15) * KERNEL_PX, np.float32), filtered)
    return filtered


@jit
def _filter_each(padded: Plane, choice: NDArray[Any], kernels: NDArray[Any], strip: Plane, filtered: Plane) -> None:
    """Works down one strip of columns at a time, in which each pixel's window is a single run of memory."""
    for x in range(choice.shape[1]):
        for y in range(len(padded)):
            for column in range(KERNEL_PX):
                strip[y * KERNEL_PX + column] = padded[y, x + column]
        for y in range(len(choice)):
            kernel, window, total = kernels[choice[y, x]], strip[y * KERNEL_PX :], np.float32(0)
            for tap in range(len(kernel)):
                total += window[tap] * kernel[tap]
            filtered[y, x] = total


def _spirals(phase: Plane, normal: Plane) -> NDArray[np.float32]:
    """Minutiae are the points that the ridge phase winds around, whether ridges are drawn light or dark."""
    height, width = phase.shape
    reference, last, winding = normal[:-1, :-1], phase[:-1, :-1], np.zeros((height - 1, width - 1))
    for down, right in ((0, 1), (1, 1), (1, 0), (0, 0)):
        corner = np.s_[down : height - 1 + down, right : width - 1 + right]
        here = np.where(np.abs(normal[corner] - reference) > np.pi / 2, -phase[corner], phase[corner])
        winding += (here - last + np.pi) % (2 * np.pi) - np.pi
        last = here
    y, x = np.nonzero(np.abs(winding) > np.pi)
    return np.c_[x + 0.5, y + 0.5, reference[y, x] + np.sign(winding[y, x]) * np.pi / 2].astype(np.float32)
