"""A picture app's model, ready to use."""

from pathlib import Path
from typing import Any

from tflesion.bundles.bundle import load_bundle
from tflesion.errors import InputError
from tflesion.methods.recipe import Forward
from tflesion.task import BaseTask


class LoadedModel:
    """Loaded once, and ready for any number of cases, from any thread."""

    def __init__(self, task: BaseTask, model: str | Path | None = None) -> None:
        self.task = task
        self.bundle = load_bundle(task, model or next(iter(task.methods)))
        self.name: str = self.bundle.name

    @property
    def method(self) -> Any:
        return self.bundle.method

    @property
    def forward(self) -> Forward:
        return self.bundle.forward


AnyModel = str | Path | LoadedModel | None


def load_model(task: BaseTask, model: AnyModel = None) -> LoadedModel:
    loaded = model if isinstance(model, LoadedModel) else LoadedModel(task, model)
    if loaded.task is not task:
        cause = f"it was loaded for {loaded.task.app}"
        raise InputError(loaded.name, cause, f"Load a model for {task.app}")
    return loaded
