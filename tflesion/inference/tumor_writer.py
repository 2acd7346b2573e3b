"""What the tumor-detection app writes for each case."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import ndimage

from tflesion.datasets.brain_pictures import TUMOR_DETECTION
from tflesion.inference.cohort import CaseWriter
from tflesion.inference.loaded import LoadedModel
from tflesion.io import names
from tflesion.io.atomic import write_file
from tflesion.io.case import Case
from tflesion.io.output_folder import OutputFolder
from tflesion.io.single_scans import preferred
from tflesion.io.writer import MaskMark, write_mask
from tflesion.prepare.head_slices import HeadSlices, read_head_slices
from tflesion.reports.drawing import encode
from tflesion.reports.tumor_overlay import draw_tumor
from tflesion.scan import Array
from tflesion.task import ONE_CLASS

# A volume gives a false alarm many chances, so a tumour must show over this thickness.
_THROUGH_MM = 10


class TumorWriter(CaseWriter):
    task = TUMOR_DETECTION

    def __init__(self, model: LoadedModel) -> None:
        self.model, self.settings, self._loaded = model.name, (model.bundle.digest,), model
        self.writes_mask = model.method.outlines

    def write(self, case: Case, out: OutputFolder) -> dict[str, Any]:
        method = self._loaded.method
        sequence, path = preferred(case, self.task.naming)
        slices = read_head_slices(path)
        framing = slices.framing
        readings = method.read_all(self._loaded.forward, slices.pictures)
        probabilities = _sustained(method.probabilities(readings), framing.steps_mm[0]).round(4)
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

    def _notes(
        self, case: Case, sequence: str, slices: HeadSlices, probability: float, is_outlined: bool
    ) -> Iterator[str]:
        if len(case.candidates) > 1:
            yield f"From {names.TITLES[sequence]}."
        if len(slices.pictures) > 1:
            count = len(slices.pictures)
            yield f"From {count} slices; the probability is calibrated for single ones."
        if np.isnan(probability):
            yield "This model has not learned to say whether there is a tumour."
            if self.writes_mask and not is_outlined:
                yield "Nothing was outlined."


def _sustained(probabilities: Array, step_mm: float) -> Array:
    """Each slice's probability, lowered to what it and enough neighbours all reach."""
    count = min(round(_THROUGH_MM / step_mm), len(probabilities))
    return ndimage.grey_opening(probabilities, count) if count > 1 else probabilities
