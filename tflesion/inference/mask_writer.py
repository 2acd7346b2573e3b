"""What the segmentation apps write for each case."""

from typing import Any

from tflesion.errors import InputError
from tflesion.inference.cohort import CaseWriter
from tflesion.inference.predictor import Predictor
from tflesion.io.atomic import write_file
from tflesion.io.case import Case
from tflesion.io.output_folder import OutputFolder
from tflesion.io.reader import has_orientation
from tflesion.io.writer import MaskMark, write_mask, write_volume
from tflesion.prepare.resample import resample
from tflesion.reports.drawing import encode
from tflesion.reports.overlay import draw_overlay
from tflesion.scan import Volume
from tflesion.task import ONE_CLASS, Numbering


class MaskWriter(CaseWriter):
    """With ``save_errors``, a detector's error map too."""

    stage = "Segmenting"

    def __init__(
        self, predictor: Predictor, numbering: Numbering, save_errors: bool = False
    ) -> None:
        if save_errors and not predictor.method.maps_errors:
            cure = "Use it with the models nd, cnd or dae, or with sdae and its own detector"
            raise InputError("--save-errors", f"{predictor.name} makes no error map", cure)
        if predictor.method.region_count == 1:
            numbering = predictor.task.numbering(ONE_CLASS)
        self.task, self.model = predictor.task, predictor.name
        self.settings = predictor.digest, numbering.name
        self._predictor, self._numbering, self._save_errors = predictor, numbering, save_errors

    def is_complete(self, case: Case, out: OutputFolder) -> bool:
        return not self._save_errors or out.error_map(case.name).exists()

    def write(self, case: Case, out: OutputFolder) -> dict[str, Any]:
        task, found = self._predictor.task, self._predictor.segment(case)
        scan = found.scan
        overlay = draw_overlay(
            task,
            scan.voxels,
            scan.present,
            found.regions,
            found.labels,
            None,
            case.caption,
            has_orientation(scan.native),
        )
        write_file(out.overlay(case.name), encode(overlay, ".png"))
        mask = Volume(task.encode(found.mask.voxels, self._numbering), found.mask.grid)
        mark = MaskMark(self._numbering.name, [region.name for region in found.regions])
        write_mask(out.mask(case), mask, mark)
        if self._save_errors and found.errors is not None:
            errors = resample(Volume(found.errors, scan.grid), scan.native)
            write_volume(out.error_map(case.name), errors)
        return {"message": " ".join(found.notes), "figures": found.figures(task)}
