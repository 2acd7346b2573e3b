"""The one training loop."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tflesion.errors import InputError
from tflesion.methods.method import Method
from tflesion.runtime import start_tensorflow
from tflesion.training.pipeline import batches
from tflesion.training.store import StoredCase

_CHECKPOINT_SECONDS = 60


@dataclass(frozen=True)
class Budget:
    """A run ends at whichever of these comes first."""

    steps: float = math.inf
    minutes: float = math.inf

    def spent(self, step: int, seconds: float) -> float:
        return min(1.0, max(step / self.steps, seconds / (60 * self.minutes)))


@dataclass(frozen=True)
class Step:
    """A finished step. ``progress`` runs from 0 to 1."""

    number: int
    progress: float
    loss: float
    learning_rate: float


class Trainer:
    """Trains ``network`` by ``method``, going on from the checkpoint in ``folder`` if any."""

    def __init__(self, method: Method[Any], network: Any, folder: Path) -> None:
        tf = start_tensorflow()
        import keras

        self.method, self.network = method, network
        self.optimizer = method.optimizer()
        if network.compute_dtype == "float16":
            self.optimizer = keras.optimizers.LossScaleOptimizer(self.optimizer)
        self.optimizer.build(network.trainable_variables)
        self._state = tf.train.Checkpoint(
            variables=[variable.value for variable in network.weights + self.optimizer.variables],
            step=tf.Variable(0, dtype=tf.int64),
            seconds=tf.Variable(0.0, dtype=tf.float64),
        )
        self._checkpoints = tf.train.CheckpointManager(self._state, str(folder), max_to_keep=2)
        try:
            self._checkpoints.restore_or_initialize()
        except tf.errors.OpError as error:
            raise InputError(folder, "the last one is damaged", "Start a new run") from error
        self.step, self.seconds = int(self._state.step), float(self._state.seconds)

    def run(self, cases: Sequence[StoredCase], budget: Budget, seed: int) -> Iterator[Step]:
        """Yield each step. The caller's time between steps counts against the budget."""
        update = self._compile_update()
        data = iter(
            batches(self.method.sampler(cases), self.method.settings.batch, seed, self.step)
        )
        started, saved = time.monotonic() - self.seconds, self.seconds
        progress = budget.spent(self.step, self.seconds)
        while progress < 1:
            rate = self.method.learning_rate(self.step, progress)
            self.optimizer.learning_rate = rate
            loss = float(update(*next(data)))
            if not math.isfinite(loss):
                cure = "Start a new run with a lower one"
                raise InputError("learning_rate", f"training diverged at step {self.step}", cure)
            self.step += 1
            self.seconds = time.monotonic() - started
            progress = budget.spent(self.step, self.seconds)
            if progress == 1 or self.seconds - saved >= _CHECKPOINT_SECONDS:
                self._save()
                saved = self.seconds
            yield Step(self.step, progress, loss, rate)

    def _compile_update(self) -> Callable[..., Any]:
        tf = start_tensorflow()
        variables = self.network.trainable_variables

        def update(*batch: Any) -> Any:
            with tf.GradientTape() as tape:
                loss = self.method.loss(self.network, *batch)
                scaled = self.optimizer.scale_loss(loss)
            self.optimizer.apply(tape.gradient(scaled, variables), variables)
            return loss

        compiled: Callable[..., Any] = tf.function(update, autograph=False)
        return compiled

    def _save(self) -> None:
        self._state.step.assign(self.step)
        self._state.seconds.assign(self.seconds)
        self._checkpoints.save(self.step)
