"""Random views of brain pictures."""

import cv2
import numpy as np

from tflesion.prepare import grey
from tflesion.prepare.head_slices import SIDE
from tflesion.scan import Array

_SIDEWAYS_SHARE = 0.05


def random_view(side: int, rng: np.random.Generator, strength: float = 1.0) -> Array:
    """The placing of a mirrored, turned, zoomed and shifted cut of ``side`` pixels."""
    zoom = np.exp(strength * (rng.normal(0, 0.1) + rng.normal(0, 0.05, 2)))
    steps = SIDE / side * zoom * (rng.choice([-1, 1]), 1)
    degrees = rng.normal(0, 10 * strength)
    if rng.random() < _SIDEWAYS_SHARE * strength:
        degrees += 90 * rng.integers(1, 4)
    centre = (SIDE - 1) / 2 + rng.normal(0, 0.035 * SIDE * strength, 2)
    return grey.placing(centre, (side, side), steps, degrees)


def plain_view(pictures: Array, side: int) -> Array:
    """``(batch, side, side, 1)``, as :func:`random_view` would give with no changes."""
    resized = np.stack([cv2.resize(picture, (side, side)) for picture in pictures])
    return np.asarray(resized[..., None] * np.float32(1 / grey.WHITE))


def with_scalp(picture: Array, rng: np.random.Generator) -> Array:
    """A skull and scalp drawn around a stripped brain, so that their absence says nothing."""
    brain = cv2.morphologyEx((picture > 0).view(np.uint8), cv2.MORPH_CLOSE, np.ones((9, 9)))
    outside = cv2.distanceTransform(1 - brain, cv2.DIST_L2, 3) * (100 / len(picture))
    bone, scalp = rng.uniform(2, 4), rng.uniform(1.5, 3.5)
    depths = np.cumsum([0, 0.5, bone / 2, bone / 2, 0.7, scalp, 0.8])
    greys = [0, 0.05, rng.uniform(0, 0.5), 0.05, *rng.uniform(0.4, 1.1, 2), 0]
    texture = cv2.resize(
        rng.normal(1, 0.25, (20, 20)), picture.shape[::-1], interpolation=cv2.INTER_CUBIC
    )
    return np.asarray(picture + np.interp(outside, depths, greys) * texture, np.float32)


def is_stripped(picture: Array) -> bool:
    """Whether the tissue runs right up to an exactly black background, with no dark skull."""
    head = (picture > 0).view(np.uint8)
    rim = head > cv2.erode(head, np.ones((25, 25)))
    return bool(0.2 < head.mean() < 0.85 and np.mean(picture[rim] < 0.15 * grey.WHITE) < 0.3)
