"""A picture of a brain with its tumour outlined."""

import cv2
import numpy as np

from tflesion.prepare import grey
from tflesion.reports.drawing import WHITE, legend, outline
from tflesion.scan import Array

_LONG_SIDE = 512
_TUMOR, _CLEAR = (255, 110, 80), (90, 220, 120)


def draw_tumor(
    picture: Array,
    mask: Array | None,
    reference: Array | None = None,
    probability: float = np.nan,
    words: tuple[str, ...] = (),
    pixel_mm: Array | float = 1,
) -> Array:
    """An RGB picture. ``pixel_mm`` is the height and width of the pixels of all three arrays."""
    sides = np.array(picture.shape) * pixel_mm
    height, width = np.maximum(sides * _LONG_SIDE / sides.max(), 1).round().astype(int).tolist()
    shown = cv2.convertScaleAbs(picture, alpha=255 / grey.WHITE)
    shown = grey.rescaled(shown, width / shown.shape[1], height / shown.shape[0])
    panel = cv2.cvtColor(shown, cv2.COLOR_GRAY2RGB)
    entries = []
    if np.isfinite(probability):
        verdict, colour = ("tumour", _TUMOR) if probability >= 0.5 else ("no tumour", _CLEAR)
        entries.append((f"{verdict} (p = {probability:.2f})", colour))
    entries += [(word, WHITE) for word in words if word]
    for marks, colour in ((reference, WHITE), (mask, _TUMOR)):
        if marks is not None and marks.any():
            enlarged = cv2.resize((marks != 0) * np.uint8(255), shown.shape[::-1])
            outline(panel, enlarged > 127, colour)
            entries += [("reference", WHITE)] if marks is reference else []
    panel = np.pad(panel, ((0, 0), (0, _LONG_SIDE - panel.shape[1]), (0, 0)))
    return np.vstack([panel, legend(entries, _LONG_SIDE)])
