"""What the tumor-detection app writes for each case."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from scipy import ndimage

from tflesion.datasets.brain_pictures import TUMOR_DETECTION
from tflesion.inference.cohort import CaseWriter
from tflesion.inference.loaded import LoadedModel
from tflesion.io import names
from tflesion.io.atomic import write_file
from tflesion.io.case import SIMULATED_NOTE, Case
from tflesion.io.output_folder import OutputFolder
from tflesion.io.single_scans import preferred
from tflesion.io.writer import MaskMark, write_mask
from tflesion.prepare.head_slices import HeadSlices, read_head_slices
from tflesion.reports.drawing import encode
from tflesion.reports.tumor_overlay import draw_tumor
from tflesion.scan import Array
from tflesion.task import ONE_CLASS

# In a volume, a tumour must show over this thickness.
_THROUGH_MM = 10


class TumorWriter(CaseWriter):
    task = TUMOR_DETECTION

    def __init__(self, model: LoadedModel) -> None:
        self.model, self.settings, self._loaded = model.name, (model.bundle.digest,), model
        self.writes_mask = model.method.outlines

    def write(self, case: Case, out: OutputFolder) -> dict[str, Any]:
        method = self._loaded.method
        sequence, path = preferred(case, self.task.naming)
        slices, readings, probabilities = self._read(path)
        if probabilities.max() < 0.5 and sequence == "t1c" and "flair" in case.candidates:
            # A glioma that does not enhance shows only there.
            sequence = "flair"
            slices, readings, probabilities = self._read(case.sources((sequence,))[sequence].path)
        framing = slices.framing
        outlines = np.stack(list(map(method.outline, readings.outlines, probabilities)))
        probability = float(probabilities.max())
        areas = (outlines > 0).sum(axis=(1, 2))
        weights = np.nan_to_num(probabilities, nan=1) * (areas + 1e-3)
        kind = method.type_of(weights @ readings.types, probability)

        shown, plane = int(weights.argmax()), None
        if self.writes_mask:
            mask = framing.unframed_mask(outlines)
            write_mask(out.mask(case), mask, MaskMark(ONE_CLASS, ["tumor"]))
            plane = framing.upright(mask.voxels)[framing.kept[shown]]
        words = kind or "", case.caption
        overlay = draw_tumor(
            slices.plane(shown), plane, None, probability, words, framing.steps_mm[1:]
        )
        write_file(out.overlay(case.name), encode(overlay, ".png"))

        figures: dict[str, Any] = {}
        if np.isfinite(probability):
            figures = {"tumor_probability": probability, "tumor": int(probability >= 0.5)}
        figures |= {"tumor_type": kind} if kind else {}
        notes = self._notes(case, sequence, slices, probability, bool(areas.any()))
        return {"message": " ".join(notes), "figures": figures}

    def _read(self, path: Path) -> tuple[HeadSlices, Any, Array]:
        method, slices = self._loaded.method, read_head_slices(path)
        readings = method.read_all(self._loaded.forward, slices.pictures)
        probabilities = in_context(method.probabilities(readings), slices.framing.steps_mm[0])
        return slices, readings, probabilities.round(4)

    def _notes(
        self, case: Case, sequence: str, slices: HeadSlices, probability: float, is_outlined: bool
    ) -> Iterator[str]:
        if case.simulated:
            yield SIMULATED_NOTE
        if len(case.candidates) > 1:
            yield f"From {names.TITLES[sequence]}."
        if len(slices.pictures) > 1:
            count = len(slices.pictures)
            yield f"From {count} slices; the probability is only a rough one."
        if np.isnan(probability):
            yield "This model has not learned to say whether there is a tumour."
            if self.writes_mask and not is_outlined:
                yield "Nothing was outlined."


def in_context(probabilities: Array, step_mm: float) -> Array:
    """Each slice's probability as part of its volume.

    It is lowered to what enough neighbours reach. Each run of positive slices then gets its
    highest odds, divided by the number of chances that the volume gave for a false alarm.
    """
    count = min(max(round(_THROUGH_MM / step_mm), 1), len(probabilities))
    if len(probabilities) == 1 or np.isnan(probabilities).any():
        return probabilities
    sustained = ndimage.grey_opening(probabilities, count)
    runs, total = ndimage.label(sustained >= 0.5)
    highest = np.where(
        runs, ndimage.maximum(sustained, runs, np.arange(total + 1))[runs], sustained
    )
    return np.asarray(highest / (highest + (1 - highest) * len(probabilities) / count))
