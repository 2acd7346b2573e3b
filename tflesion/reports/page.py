"""The report: one self-contained page."""

import base64
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import cv2
import jinja2
import numpy as np

from tflesion import __version__
from tflesion.io.atomic import replacing
from tflesion.result import Result
from tflesion.task import BaseTask

# Keeps the page of a thousand cases near 50 MB.
_PICTURE_WIDTH = 800
_JPEG_QUALITY = 70

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("tflesion.reports", "."), autoescape=True, trim_blocks=True
)


def write_prediction_report(
    path: Path, task: BaseTask, model: str, results: Sequence[Result]
) -> None:
    columns = {
        c: title
        for c, title in task.columns.items()
        if c not in task.details or any(c in r.figures for r in results)
    }
    _write(path, task, results, kind="results", source=f"model {model}", columns=columns, digits=2)


def write_evaluation_report(
    path: Path,
    task: BaseTask,
    source: str,
    results: Sequence[Result],
    columns: Mapping[str, str],
    summary: Any,
    plot: bytes,
) -> None:
    _write(
        path,
        task,
        results,
        kind="evaluation",
        source=source,
        columns=columns,
        digits=3,
        summary=summary.reset_index().replace(np.nan, "").to_dict("records"),
        plot=_data_address("png", plot),
    )


def _write(path: Path, task: BaseTask, results: Sequence[Result], **content: Any) -> None:
    page = _TEMPLATES.get_template("report.html.jinja").stream(
        app=task.app, version=__version__, results=results, thumbnail=_thumbnail, **content
    )
    with replacing(path) as partial:
        page.dump(str(partial), encoding="utf-8", errors="replace")


def _thumbnail(path: Path) -> str:
    picture: Any = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)
    scale = min(1, _PICTURE_WIDTH / picture.shape[1])
    picture = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    _, jpeg = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY])
    return _data_address("jpeg", jpeg.tobytes())


def _data_address(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
