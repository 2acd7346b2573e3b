"""A model, ready to use."""

from pathlib import Path
from typing import Any, Self, cast

from tflesion.bundles.bundle import load_bundle
from tflesion.errors import InputError
from tflesion.runtime import Forward
from tflesion.task import BaseTask


class LoadedModel:
    """Loaded once, and ready for any number of cases, from any thread."""

    def __init__(self, task: BaseTask, model: str | Path | None = None) -> None:
        self.task = task
        self.bundle = load_bundle(task, model or task.default_method)
        self.name: str = self.bundle.name

    @classmethod
    def of(cls, task: Any, model: "str | Path | Self | None") -> Self:
        """``model`` itself, if it is already loaded."""
        loaded: Any = model if isinstance(model, LoadedModel) else cls(task, model)
        if loaded.task is not task:
            cause = f"it was loaded for {loaded.task.app}"
            raise InputError(loaded.name, cause, f"Load it with {task.module}.load")
        return cast(Self, loaded)

    @property
    def method(self) -> Any:
        return self.bundle.method

    @property
    def forward(self) -> Forward:
        return self.bundle.forward


AnyModel = str | Path | LoadedModel | None
