"""Reading one file's header, whether it holds one frame or many."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pydicom
from pydicom.multival import MultiValue

from tflesion.io.dicom.series import Acquisition, Frame

MAX_FRAMES = 50_000
# Where Siemens, Philips and GE keep the b-value.
_PRIVATE_B = {"siemens": 0x0019100C, "philips": 0x20011003, "ge": 0x00431039}
_NO_AGENT = ("", "NO", "NONE", "N", "0")
_CODED = (
    "ScanningSequence",
    "AcquisitionContrast",
    "ComplexImageComponent",
    "EchoPulseSequence",
    "PhotometricInterpretation",
)
_MAX_DESCRIPTION = 64


@dataclass(frozen=True)
class Header:
    """``frames`` is empty for a picture that has no place in the patient."""

    study: str
    instance: str
    is_image: bool
    frames: tuple[tuple[Acquisition, Frame], ...]


def read_header(path: Path) -> Header | None:
    """None if it is damaged, or no DICOM."""
    # pydicom parses a value when it is asked for, and raises many kinds.
    with suppress(Exception):
        data = pydicom.dcmread(path, stop_before_pixels=True, force=True)
        is_image = "Rows" in data and data.get("Modality") not in ("SEG", "RTDOSE")
        if "SOPClassUID" in data and (is_image or "Image" not in data.SOPClassUID.name):
            frames = tuple(_frames(path, data)) if is_image else ()
            study = f"{data.get('StudyInstanceUID') or path.parent} {data.get('PatientID')}"
            return Header(study, str(data.get("SOPInstanceUID") or path), is_image, frames)
    return None


def _frames(path: Path, data: Any) -> Iterator[tuple[Acquisition, Frame]]:
    shared = _flattened(data.get("SharedFunctionalGroupsSequence", [{}])[0])
    groups = data.get("PerFrameFunctionalGroupsSequence") or [{}]
    if len(groups) != int(data.get("NumberOfFrames") or 1) or len(groups) > MAX_FRAMES:
        return
    for number, group in enumerate(groups):
        tags = _Tags(_flattened(group), shared, data)
        place = (
            tags.numbers("ImagePositionPatient"),
            tags.numbers("ImageOrientationPatient"),
            tags.numbers("PixelSpacing"),
        )
        if list(map(len, place)) == [3, 6, 2] and np.isfinite(sum(place, ())).all():
            yield (
                _acquisition(tags),
                Frame(
                    path,
                    number,
                    (int(data.Rows), int(data.Columns)),
                    *place,
                    tags.number("SpacingBetweenSlices", tags.number("SliceThickness", 1)),
                    _b_value(tags, data),
                    tags.number("RescaleSlope", 1) or 1,
                    tags.number("RescaleIntercept", 0),
                ),
            )


def _flattened(group: Any) -> dict[str, Any]:
    """The attributes within a frame's functional groups, by keyword."""
    # Philips repeats the position in a private group, half a pixel off.
    items = (e.value[0] for e in group if e.VR == "SQ" and e.value and not e.is_private)
    return {e.keyword: e.value for item in items for e in item if not e.is_private}


class _Tags:
    """A frame's own attributes hide the shared ones, and those the file's."""

    def __init__(self, *levels: Any) -> None:
        self._levels = levels

    def values(self, keyword: str) -> list[Any]:
        found = (level.get(keyword) for level in self._levels)
        value: Any = next((value for value in found if value not in (None, "")), [])
        return list(value) if isinstance(value, list | MultiValue) else [value]

    def text(self, keyword: str) -> str:
        return " ".join(map(str, self.values(keyword))).strip()

    def numbers(self, keyword: str) -> tuple[float, ...]:
        return tuple(map(float, self.values(keyword)))

    def number(self, keyword: str, default: float = math.nan) -> float:
        return next(iter(self.numbers(keyword)), default)


def _acquisition(tags: _Tags) -> Acquisition:
    flags = tags.values("FrameType") or tags.values("ImageType")
    flags += [word for keyword in _CODED for word in tags.values(keyword)]
    wording = tags.text("SeriesDescription") or tags.text("ProtocolName")
    agent = tags.text("ContrastBolusAgent").upper() not in _NO_AGENT
    return Acquisition(
        uid=tags.text("SeriesInstanceUID"),
        number=tags.text("SeriesNumber"),
        description=_description(wording, tags),
        wording=wording,
        modality=tags.text("Modality"),
        body_part=tags.text("BodyPartExamined").upper(),
        flags=frozenset(str(word).upper() for word in flags),
        repetition=tags.number("RepetitionTime"),
        echo=tags.number("EffectiveEchoTime", tags.number("EchoTime")),
        inversion=tags.number("InversionTime", tags.number("InversionTimes")),
        has_contrast=agent or tags.text("ContrastBolusAgentAdministered") == "YES",
    )


def _description(text: str, tags: _Tags) -> str:
    """It reaches the report, and is free text: whatever the header says of the patient goes."""
    private = [tags.text(key) for key in ("PatientID", "PatientBirthDate", "AccessionNumber")]
    private += re.findall(r"[^\W\d_]+", tags.text("PatientName"))
    for word in (word for word in private if word[1:] or not word.isascii()):
        text = re.sub(rf"(?i)(?<![a-z]){re.escape(word)}(?![a-z])", "", text)
    return re.sub(r"[\x00-\x20/\\]+", " ", text).strip()[:_MAX_DESCRIPTION]


def _b_value(tags: _Tags, data: Any) -> float:
    if not math.isnan(value := tags.number("DiffusionBValue")):
        return value
    if named := re.search(r"(?:ep|re)_b(\d+)", tags.text("SequenceName")):
        return float(named[1])
    maker = tags.text("Manufacturer").lower().partition(" ")[0]
    if (tag := _PRIVATE_B.get(maker)) and tag in data:
        with suppress(TypeError, ValueError):
            # GE adds a thousand million.
            return float(np.ravel(data[tag].value)[0]) % 1e9
    return math.nan
