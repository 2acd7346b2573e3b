"""A picture of a spine with its discs named."""

import cv2
import numpy as np

from tflesion.prepare import grey
from tflesion.prepare.sagittal import PIXEL_MM, pixels_of
from tflesion.reports.drawing import WHITE, legend, write
from tflesion.scan import Array
from tflesion.spine import LEVELS, Discs

_SHOWN_MM = 0.5
_NORMAL, _DEGENERATED, _UNJUDGED = (90, 220, 120), (255, 110, 80), (120, 190, 255)
# Labels stand in front of the spine, where the picture shows least.
_LABEL_ROOM, _LABEL_GAP = 150, 56
_BEHIND = 170
_GAMMA = 0.7


def draw_discs(
    picture: Array, discs: Discs, reference: Discs | None = None, caption: str = ""
) -> Array:
    """An RGB picture of the strip around the spine. Positions are in mm."""
    shown = grey.rescaled(picture, PIXEL_MM / _SHOWN_MM, PIXEL_MM / _SHOWN_MM)
    table = (np.linspace(0, 4, 2**16).clip(max=1) ** _GAMMA * 255).astype(np.uint8)
    ours, theirs = (pixels_of(d.positions, _SHOWN_MM) for d in (discs, reference or Discs()))
    marks = np.concatenate([ours, theirs])
    columns = marks[np.isfinite(marks).all(axis=1), 0].clip(0, shown.shape[1])
    first, last = map(int, (columns.min(), columns.max()) if len(columns) else (0, shown.shape[1]))
    room = _LABEL_ROOM + _LABEL_GAP
    strip = np.pad(shown, ((0, 0), (room, _BEHIND)))[:, first : last + room + _BEHIND]
    panel = cv2.cvtColor(table[strip], cv2.COLOR_GRAY2RGB)
    shift = np.array([room - first, 0])
    for point in theirs[np.isfinite(theirs).all(axis=1)] + shift:
        cv2.drawMarker(panel, point.round().astype(int).tolist(), WHITE, markerSize=9)
    for level in np.flatnonzero(discs.found):
        probability, grade = discs.degenerated[level], discs.pfirrmann[level]
        colour = (
            _UNJUDGED if np.isnan(probability) else _DEGENERATED if probability >= 0.5 else _NORMAL
        )
        x, y = (ours[level] + shift).round().astype(int).tolist()
        cv2.circle(panel, (x, y), 6, colour, 1, cv2.LINE_AA)
        words = [LEVELS[level], *([f"{probability:.2f}"] if np.isfinite(probability) else [])]
        words += [f"P{grade:.0f}"] if np.isfinite(grade) else []
        left = x - room + 4
        panel[max(y - 11, 0) : max(y + 11, 0), max(left - 4, 0) : max(left + _LABEL_ROOM, 0)] //= 4
        write(panel, " ".join(words), left, y + 5, colour)
    entries = [("normal", _NORMAL), ("degenerated", _DEGENERATED)]
    entries += [("reference", WHITE)] if reference else []
    entries += [(caption, WHITE)] if caption else []
    return np.vstack([panel, legend(entries, panel.shape[1])])
