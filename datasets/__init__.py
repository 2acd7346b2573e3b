"""The layouts and labels of public data sets, and their tensorflow-datasets builders."""

import pkgutil
from typing import TYPE_CHECKING

from tflesion.errors import InputError

if TYPE_CHECKING:
    from tflesion.task import BaseTask

APPS = {
    "glioma": "brats:GLIOMA",
    "ischemic": "stroke:ISCHEMIC",
    "disc": "lumbar:DISC",
    "tumor-detection": "brain_pictures:TUMOR_DETECTION",
}


def task_of(app: str) -> "BaseTask":
    if app not in APPS:
        raise InputError(app, "no such app", f"Use one of {', '.join(APPS)}")
    task: BaseTask = pkgutil.resolve_name(f"{__name__}.{APPS[app]}")
    return task
