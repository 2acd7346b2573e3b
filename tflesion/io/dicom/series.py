"""What the headers of a series say. Nothing here names the patient."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tflesion.scan import Array


class Frame(NamedTuple):
    """One slice: number ``number`` of its file. Lengths are mm, in DICOM's LPS."""

    path: Path
    number: int
    shape: tuple[int, ...]
    position: tuple[float, ...]
    orientation: tuple[float, ...]
    pixel_mm: tuple[float, ...]
    thickness: float
    b_value: float
    slope: float
    intercept: float

    @property
    def normal(self) -> Array:
        return np.cross(self.orientation[:3], self.orientation[3:])


@dataclass(frozen=True)
class Acquisition:
    """Times are in ms, and NaN where they are not known. ``flags`` are DICOM's coded words."""

    uid: str
    number: str
    description: str
    modality: str
    body_part: str
    flags: frozenset[str]
    repetition: float
    echo: float
    inversion: float
    has_contrast: bool


@dataclass(frozen=True)
class Series:
    """Frames of one size and orientation."""

    acquisition: Acquisition
    frames: tuple[Frame, ...]

    @property
    def title(self) -> str:
        """Messages use this, because the files' own names often hold the patient's."""
        number, description = self.acquisition.number, self.acquisition.description
        return " ".join(filter(None, ["series", number, description and f"({description})"]))

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys(frame.path for frame in self.frames))

    @property
    def depths(self) -> Array:
        """Each frame's position along the slices' normal."""
        return np.asarray(np.array([f.position for f in self.frames]) @ self.frames[0].normal)

    @property
    def slices(self) -> int:
        return len(np.unique(self.depths.round(1)))

    @property
    def plane(self) -> str:
        return ("sagittal", "coronal", "axial")[np.abs(self.frames[0].normal).argmax()]
