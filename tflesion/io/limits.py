"""Limits on what is read, checked from headers before any memory is spent."""

import math
from pathlib import Path

from tflesion.errors import InputError

# Four stacked sequences of a whole head at 0.5 mm are 286 million.
MAX_VOXELS = 400_000_000
MAX_PIXELS = 50_000_000
MAX_TABLE_BYTES = 200_000_000


def check_voxels(subject: Path | str, shape: tuple[int, ...]) -> None:
    if not 0 < math.prod(shape) <= MAX_VOXELS:
        cause = f"its header claims {math.prod(shape):,} voxels, and the limit is {MAX_VOXELS:,}"
        raise InputError(subject, cause, "Crop it to the head, or export it again if it is damaged")


def check_pixels(path: Path, pixels: float) -> None:
    if pixels > MAX_PIXELS:
        cause = f"it has more than {MAX_PIXELS:,} pixels"
        raise InputError(path, cause, "Crop it to the head, or scale it down")


def check_table(path: Path) -> None:
    if path.stat().st_size > MAX_TABLE_BYTES:
        raise InputError(path, f"it has more than {MAX_TABLE_BYTES:,} bytes", "Split the data set")
