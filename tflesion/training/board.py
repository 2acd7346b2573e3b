"""What TensorBoard shows of a run."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from tflesion.methods.recipe import Forward, Recipe
from tflesion.runtime import start_tensorflow
from tflesion.training.trainer import Step

_STEPS_PER_POINT = 20


class Board:
    """Logs each stage's loss often, and now and then the scores and overlays of ``cases``."""

    def __init__(
        self, folder: Path, method: Recipe[Any], forward: Forward, cases: Sequence[Any]
    ) -> None:
        self._summary = start_tensorflow().summary
        self._writer = self._summary.create_file_writer(str(folder))
        self._method, self._forward, self._cases = method, forward, cases
        self._losses: list[float] = []
        self._stage, self._validations = "", 0

    def record(self, step: Step) -> None:
        starts, self._stage = step.stage != self._stage, step.stage
        self._losses = [step.loss] if starts else [*self._losses, step.loss]
        if starts or len(self._losses) == _STEPS_PER_POINT or step.progress == 1:
            with self._writer.as_default(step.number):
                self._summary.scalar(f"{step.stage}/loss", fmean(self._losses))
                self._summary.scalar(f"{step.stage}/learning_rate", step.learning_rate)
            self._losses.clear()
        total = self._method.validations
        if self._validations < (due := int(step.progress * total)) < total:
            self._validations = due
            self.validate(step.number)

    def validate(self, step: int) -> Mapping[str, float]:
        """Log and return the held-out scores."""
        if not self._cases:
            return {}
        validation = self._method.validate(self._forward, self._cases)
        with self._writer.as_default(step):
            for number, picture in enumerate(validation.pictures):
                self._summary.image(f"validation/overlay_{number}", picture[None])
            for name, score in validation.scores.items():
                self._summary.scalar(f"validation/{name}", score)
        self._writer.flush()
        return validation.scores

    def close(self) -> None:
        self._writer.close()
