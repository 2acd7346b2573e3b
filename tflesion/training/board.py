"""What TensorBoard shows of a run."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from tflesion.inference.forward import compile_forward
from tflesion.measure.overlap import dice
from tflesion.methods.method import Method
from tflesion.reports.overlay import draw_overlay
from tflesion.runtime import start_tensorflow
from tflesion.training.store import VOXEL_STEP, StoredCase
from tflesion.training.trainer import Step

_STEPS_PER_POINT = 20
_VALIDATIONS = 10
_PICTURES = 3


class Board:
    """Logs the loss often, and the Dice and overlays of ``cases`` after each tenth of a run."""

    def __init__(
        self, folder: Path, method: Method[Any], network: Any, cases: Sequence[StoredCase]
    ) -> None:
        self._summary = start_tensorflow().summary
        self._writer = self._summary.create_file_writer(str(folder))
        self._method, self._forward, self._cases = method, compile_forward(network), cases
        self._losses: list[float] = []
        self._tenth = 0

    def record(self, step: Step) -> None:
        self._losses.append(step.loss)
        if len(self._losses) == _STEPS_PER_POINT or step.progress == 1:
            with self._writer.as_default(step.number):
                self._summary.scalar("train/loss", fmean(self._losses))
                self._summary.scalar("train/learning_rate", step.learning_rate)
            self._losses.clear()
        if self._tenth < (tenth := int(step.progress * _VALIDATIONS)) < _VALIDATIONS:
            self._tenth = tenth
            self.validate(step.number)

    def validate(self, step: int) -> dict[str, float]:
        """Log and return each region's mean Dice."""
        task = self._method.task
        scores = defaultdict(list)
        with self._writer.as_default(step):
            for number, case in enumerate(self._cases):
                voxels, reference = case.voxels() * VOXEL_STEP, case.labels()
                labels = self._method.segment(self._forward, voxels, case.present)
                for region in task.visible_regions(case.present):
                    scores[region.name].append(dice(region.mask(reference), region.mask(labels)))
                if number < _PICTURES:
                    picture = draw_overlay(task, voxels, case.present, labels, reference)
                    self._summary.image(f"validation/overlay_{number}", picture[None])
            means = {region: fmean(values) for region, values in scores.items()}
            for name, mean in means.items():
                self._summary.scalar(f"validation/dice_{name}", mean)
        self._writer.flush()
        return means

    def close(self) -> None:
        self._writer.close()
