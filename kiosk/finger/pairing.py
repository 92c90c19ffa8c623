"""Which minutia of one finger is which of the other, under a smooth warp that is learned as pairs are added."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kiosk.compiled import jit, popcount

Array = NDArray[Any]
X, Y, COS, SIN, CONFIDENCE = range(5)  # the rows of `FingerTemplate.points`
f32 = np.float32

# The constants below gave the fewest errors on the development sets of docs/fingers.md; none is critical.
CHANCE_LIKENESS = 0.15
SLACK_PX2, STRETCH, TWIST = 200.0, 0.06, 2.0  # how far two pairs may disagree and still support each other

# The warp is a Gaussian process: variances of its shift, its linear part and its elastic part, and the latter's reach.
SHIFT_PX2, LINEAR, ELASTIC_PX2, REACH_PX = 100.0, 0.016, 90.0, 70.0
JITTER_PX2 = 7.5  # of a minutia's place between two pictures
TURN_PENALTY = 13.0  # per squared radian between the directions of a pair
PAIR_REWARD, LIKENESS_REWARD, CONFIDENCE_REWARD = 3.0, 5.0, 0.6  # the log-likelihood ratio of a perfect pair


@jit
def rank_seeds(
    probe: Array, probe_codes: Array, reference: Array, reference_codes: Array
) -> tuple[Array, Array, Array]:
    """The likeness of every two codes; each probe minutia's likest partner; and how the other such pairs support it."""
    count = len(probe_codes)
    likeness, partner = np.empty((count, len(reference_codes)), f32), np.empty(count, np.int64)
    pairs = np.empty((6, count), f32)
    to_x, to_y, cosine, sine, weight, support = pairs[0], pairs[1], pairs[2], pairs[3], pairs[4], pairs[5]
    for own in range(count):
        first, second, third, fourth = (
            probe_codes[own, 0],
            probe_codes[own, 1],
            probe_codes[own, 2],
            probe_codes[own, 3],
        )
        nearest = 1 << 20
        for other in range(len(reference_codes)):
            distance = popcount(first ^ reference_codes[other, 0]) + popcount(second ^ reference_codes[other, 1])
            distance += popcount(third ^ reference_codes[other, 2]) + popcount(fourth ^ reference_codes[other, 3])
            likeness[own, other] = f32(1) - f32(distance) * f32(1 / 128)
            nearest = min(nearest, distance << 8 | other)
        other = partner[own] = nearest & 255
        to_x[own], to_y[own] = reference[X, other], reference[Y, other]
        cosine[own] = reference[COS, other] * probe[COS, own] + reference[SIN, other] * probe[SIN, own]
        sine[own] = reference[SIN, other] * probe[COS, own] - reference[COS, other] * probe[SIN, own]
        weight[own] = max(likeness[own, other] - CHANCE_LIKENESS, 0.01)
    from_x, from_y = probe[X], probe[Y]
    for own in range(count):
        total = f32(0)
        for other in range(count):
            agreeing = agreement(
                (from_x[other] - from_x[own], from_y[other] - from_y[own]),
                (to_x[other] - to_x[own], to_y[other] - to_y[own]),
                (cosine[own], sine[own]),
                (cosine[other], sine[other]),
            )
            total += weight[other] * agreeing
        support[own] = weight[own] * total
    return likeness, partner, support


@jit
def agreement(step: Any, partner_step: Any, turn: Any, other_turn: Any) -> Any:
    """0 to 1: whether two pairs tell of one movement. Each argument is two float32: a vector, or a cosine and sine."""
    cosine, sine = f32(0.5) * (turn[0] + other_turn[0]), f32(0.5) * (turn[1] + other_turn[1])
    miss_x = partner_step[0] - step[0] * cosine + step[1] * sine
    miss_y = partner_step[1] - step[0] * sine - step[1] * cosine
    length = step[0] * step[0] + step[1] * step[1]
    miss = (miss_x * miss_x + miss_y * miss_y) / (f32(SLACK_PX2) + f32(STRETCH) * length)
    twist_x, twist_y = turn[0] - other_turn[0], turn[1] - other_turn[1]
    distinct = min(length, partner_step[0] * partner_step[0] + partner_step[1] * partner_step[1]) > 0
    return max(f32(0), f32(1) - miss - f32(TWIST) * (twist_x * twist_x + twist_y * twist_y)) * f32(distinct)


def elastic_covariance(points: Array) -> Array:
    x, y = points[X], points[Y]
    return ELASTIC_PX2 * np.exp(((x - x[:, None]) ** 2 + (y - y[:, None]) ** 2) * (-0.5 / REACH_PX**2))


def pair_rewards(probe: Array, reference: Array, likeness: Array) -> Array:
    sureness = np.log(probe[CONFIDENCE])[:, None] + np.log(reference[CONFIDENCE])
    return PAIR_REWARD + LIKENESS_REWARD * likeness + CONFIDENCE_REWARD * sureness


@jit
def grow(probe: Array, reference: Array, rewards: Array, elastic: Array, own: int, other: int) -> tuple[float, Array]:
    """From one pair, keep adding the likeliest and updating the warp, as a Kalman filter would.

    Gives the pairs' summed log-likelihood ratio, and each probe minutia's partner or -1.
    """
    count, cosine = probe.shape[1], probe[COS, own] * reference[COS, other] + probe[SIN, own] * reference[SIN, other]
    sine = probe[SIN, own] * reference[COS, other] - probe[COS, own] * reference[SIN, other]
    guess, target = _moved(probe, own, f32(1), f32(0)), _moved(reference, other, cosine, sine)
    x, y, covariance = guess[X], guess[Y], np.empty((count, count), f32)
    options, twists, option_count = np.empty((rewards.size, 2), np.uint8), np.empty(rewards.size, f32), 0
    partner, precision, column = np.empty(count, np.int64), np.empty(count, f32), np.empty(count, f32)
    for a in range(count):
        partner[a] = -1
        for b in range(count):
            covariance[a, b] = elastic[a, b] + f32(SHIFT_PX2) + f32(LINEAR) * (x[a] * x[b] + y[a] * y[b])
        limit = f32(15 + 0.4 * np.sqrt(x[a] ** 2 + y[a] ** 2)) ** 2
        for b in range(target.shape[1]):
            options[option_count, 0], options[option_count, 1] = a, b
            twists[option_count] = target[SIN, b] * guess[COS, a] - target[COS, b] * guess[SIN, a]
            aligned = target[COS, b] * guess[COS, a] + target[SIN, b] * guess[SIN, a] > 0.73
            option_count += aligned & ((target[X, b] - x[a]) ** 2 + (target[Y, b] - y[a]) ** 2 < limit)

    total, twist_sum, paired, taken = rewards[own, other] - PAIR_REWARD, 0.0, 0, 0
    while own >= 0:
        partner[own], taken, paired = other, taken | 1 << other, paired + 1
        gain = f32(1 / (covariance[own, own] + JITTER_PX2))
        error_x, error_y = (target[X, other] - x[own]) * gain, (target[Y, other] - y[own]) * gain
        for a in range(count):
            column[a] = covariance[own, a]
        for a in range(count):
            if partner[a] < 0:
                x[a] += column[a] * error_x
                y[a] += column[a] * error_y
                row, share = covariance[a], column[a] * gain
                for b in range(count):
                    row[b] -= share * column[b]
                precision[a] = 1 / (max(row[a], 0) + JITTER_PX2)
        best, own, twist = 0.0, -1, 0.0
        for option in range(option_count):
            a, b = int(np.int64(options[option, 0])), int(np.int64(options[option, 1]))
            if partner[a] < 0 and not taken >> b & 1:
                miss = 0.5 * precision[a] * ((target[X, b] - x[a]) ** 2 + (target[Y, b] - y[a]) ** 2)
                ratio = rewards[a, b] - miss - TURN_PENALTY * (twists[option] - twist_sum / paired) ** 2
                if ratio > best and (ratio := ratio + np.log(f32(precision[a] * JITTER_PX2))) > best:
                    best, own, other, twist = ratio, a, b, twists[option]
        total, twist_sum = total + best, twist_sum + twist
    return total, partner


@jit
def _moved(points: Array, origin: int, cosine: Any, sine: Any) -> Array:
    """Places and directions, turned about one of the points."""
    moved = np.empty((4, points.shape[1]), f32)
    for n in range(points.shape[1]):
        x, y = points[X, n] - points[X, origin], points[Y, n] - points[Y, origin]
        moved[X, n], moved[Y, n] = x * cosine - y * sine, x * sine + y * cosine
        moved[COS, n] = points[COS, n] * cosine - points[SIN, n] * sine
        moved[SIN, n] = points[COS, n] * sine + points[SIN, n] * cosine
    return moved
