"""The methods. A task lists its own by name."""

import pkgutil
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from tflesion.errors import InputError
from tflesion.runtime import start_tensorflow

if TYPE_CHECKING:
    from tflesion.methods.recipe import Recipe
    from tflesion.task import BaseTask


def make_method(name: str, task: "BaseTask", preset: str | None, changes: Mapping[str, Any]) -> Any:
    """The method ``name``, with ``changes`` to the settings of one of its presets."""
    from pydantic import ValidationError

    if name not in task.methods:
        raise InputError(name, "no such method", f"Use one of {', '.join(task.methods)}")
    if name != task.default_method:
        start_tensorflow()  # A default imports Keras only once it needs its network.
    kind: type[Recipe[Any]] = pkgutil.resolve_name(task.methods[name])
    preset = preset or next(iter(kind.presets))
    if preset not in kind.presets:
        raise InputError(preset, "no such preset", f"Use one of {', '.join(kind.presets)}")
    base = kind.presets[preset]
    try:
        method = kind(task, base.changed(**changes))
    except ValidationError as error:
        first = error.errors()[0]
        setting = str(first["loc"][0]) if first["loc"] else name
        cure = f"The settings of {name} are {', '.join(base.model_dump())}"
        raise InputError(setting, first["msg"].lower(), cure) from error
    if len(set(method.needs) & set(task.sequences)) < len(method.needs):
        cure = f"Name any of {', '.join(task.sequences)}, each once"
        raise InputError("sequences", f"{', '.join(method.needs)} will not do", cure)
    return method
