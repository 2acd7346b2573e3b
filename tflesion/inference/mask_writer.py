"""What the segmentation apps write for each case."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tflesion.errors import InputError
from tflesion.inference.cohort import CaseWriter
from tflesion.inference.mask_files import MaskFiles
from tflesion.inference.predictor import Predictor, Segmentation
from tflesion.io.atomic import write_file
from tflesion.io.case import Case
from tflesion.io.labels import Label
from tflesion.io.output_folder import OutputFolder
from tflesion.io.reader import has_orientation
from tflesion.io.single_scans import preferred
from tflesion.io.writer import MaskMark, write_volume
from tflesion.prepare.resample import resample
from tflesion.reports.drawing import encode
from tflesion.reports.overlay import draw_overlay, view_of
from tflesion.reports.view import write_view
from tflesion.result import message_of
from tflesion.scan import Volume
from tflesion.task import ONE_CLASS, Numbering, Region


class MaskWriter(CaseWriter):
    """With ``save_errors``, a detector's error map too, and likewise ``save_probabilities``."""

    stage = "Segmenting"

    def __init__(
        self,
        predictor: Predictor,
        numbering: Numbering,
        save_errors: bool = False,
        save_probabilities: bool = False,
    ) -> None:
        task, method = predictor.task, predictor.method
        if save_errors and not method.maps_errors:
            cure = "Use it with the models nd, cnd or dae, or with sdae and its own detector"
            raise InputError("--save-errors", f"{predictor.name} makes no error map", cure)
        if save_probabilities and not method.maps_probabilities:
            cause = f"{predictor.name} gives no probability for every voxel"
            raise InputError("--save-probabilities", cause, "Use it with unet or fcn")
        if method.region_count == 1:
            numbering = task.numbering(ONE_CLASS)
        self.task, self.model = task, predictor.name
        self.settings = predictor.digest, numbering.name
        self._predictor, self._numbering = predictor, numbering
        self._save_errors, self._save_probabilities = save_errors, save_probabilities
        self.labels = self._labels(method.regions(task.sequences))

    def is_complete(self, case: Case, out: OutputFolder) -> bool:
        chances = out.probability_map(case, self._predictor.task.regions[0].name)
        wanted = [out.error_map(case.name)] * self._save_errors + [
            chances
        ] * self._save_probabilities
        return all(path.exists() for path in wanted)

    def segment(self, case: Case) -> Segmentation:
        return self._predictor.segment(case)

    def write(self, case: Case, out: OutputFolder) -> dict[str, Any]:
        task, found = self._predictor.task, self.segment(case)
        scan, regions, sided = found.scan, found.regions, has_orientation(found.scan.native)
        overlay = draw_overlay(
            task, scan.voxels, scan.present, regions, found.labels, None, case.caption, sided
        )
        write_file(out.overlay(case.name), encode(overlay, ".png"))
        write_view(out.view(case.name), view_of(task, scan, regions, found.labels, sided))
        files = MaskFiles(out, case, preferred(case, task.naming)[1], self.model)
        mask = Volume(task.encode(found.mask.voxels, self._numbering), found.mask.grid)
        mark = MaskMark(self._numbering.name, [region.name for region in regions])
        notes = files.write(mask, mark, self._labels(regions))
        if self._save_errors and found.errors is not None:
            errors = resample(Volume(found.errors, scan.grid), scan.native)
            write_volume(out.error_map(case.name), errors)
        if self._save_probabilities and found.probabilities:
            for region, chances in zip(
                regions, np.moveaxis(found.probabilities(), -1, 0), strict=False
            ):
                own = Volume(np.ascontiguousarray(chances, np.float32), scan.grid)
                files.write_probabilities(region.name, resample(own, scan.native))
        return {**message_of([*found.notes, *notes]), "figures": found.figures(task)}

    def _labels(self, regions: Sequence[Region]) -> dict[int, Label]:
        subtypes = self._predictor.method.learns_subtypes
        return self._predictor.task.labels_of(regions, self._numbering, subtypes)
