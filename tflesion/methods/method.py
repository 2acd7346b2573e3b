"""What every method provides to the shared trainer and predictor."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt

from tflesion.scan import Array
from tflesion.task import Task
from tflesion.training.store import StoredCase

Sampler = Callable[[np.random.Generator], tuple[Array, ...]]
Forward = Callable[[Array], Array]


class Settings(BaseModel):
    """The settings that all methods have. A preset is one instance, and a bundle stores it."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    spacing: float = Field(default=1.0, ge=0.5, le=8)
    steps: PositiveInt
    batch: PositiveInt
    learning_rate: PositiveFloat


OwnSettings = TypeVar("OwnSettings", bound=Settings)


class Method(ABC, Generic[OwnSettings]):
    """A recipe: network, sampler, loss and post-processing. Its first preset is the default."""

    presets: Mapping[str, OwnSettings]

    def __init__(self, task: Task, settings: OwnSettings) -> None:
        self.task = task
        self.settings = settings

    @abstractmethod
    def network(self) -> Any:
        """A new, built Keras model."""

    @abstractmethod
    def optimizer(self) -> Any:
        """A new Keras optimiser. The trainer sets its learning rate."""

    @abstractmethod
    def learning_rate(self, step: int, progress: float) -> float:
        """The rate at ``step``, when ``progress`` of the run, from 0 to 1, is done."""

    @abstractmethod
    def sampler(self, cases: Sequence[StoredCase]) -> Sampler:
        """A function that draws one sample: float32 arrays whose shapes never vary."""

    @abstractmethod
    def loss(self, network: Any, *batch: Any) -> Any:
        """The loss on a batch of the sampler's samples."""

    @abstractmethod
    def segment(self, forward: Forward, voxels: Array, present: Sequence[str]) -> Array:
        """The task's labels ``(z, y, x)`` for a scan's voxels. ``forward`` runs the network."""
