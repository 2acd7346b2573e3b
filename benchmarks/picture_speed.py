"""Time disc and tumor-detection against MONAI's BraTS case, as ``glioma_speed.py`` does.

Usage: python benchmarks/picture_speed.py BRATS_COHORT LUMBAR_PICTURES BRAIN_PICTURES
"""

import sys
import tempfile
from pathlib import Path

import cv2
from glioma_speed import PEER_CASES, Command, Timing, install_peers, measure, monai, print_table

from tflesion.datasets.brain_pictures import TUMOR_DETECTION
from tflesion.datasets.lumbar import DISC
from tflesion.io.case import Case
from tflesion.io.discovery import find_cases
from tflesion.io.single_scans import find_single_scans
from tflesion.task import BaseTask

CASES, LARGE_CASES, LARGE_SIDE = 100, 30, 2000
API = "import sys; from tflesion import {0}; {0}.predict(sys.argv[2:], sys.argv[1])"


def command(task: BaseTask, *options: str) -> Command:
    program = [Path(sys.executable).with_name(task.app), "predict", *options]
    return lambda cases, out: [*program, "-o", out, *(case.scans[0] for case in cases)]


def api(module: str) -> Command:
    program = [sys.executable, "-c", API.format(module)]
    return lambda cases, out: [*program, out, *(case.scans[0] for case in cases)]


def write_enlarged(cases: list[Case], folder: Path) -> None:
    rows = ["image,spacing_x,spacing_y"]
    for number, case in enumerate(cases):
        picture = cv2.imread(case.scans[0], cv2.IMREAD_GRAYSCALE)
        scale = LARGE_SIDE / max(picture.shape)
        cv2.imwrite(folder / f"{number}.png", cv2.resize(picture, None, fx=scale, fy=scale))
        rows.append(f"{number}.png,{case.pixel_mm[0] / scale},{case.pixel_mm[1] / scale}")
    (folder / "images.csv").write_text("\n".join(rows))


def timings(task: BaseTask, folder: Path) -> dict[str, Timing]:
    cases, module = find_single_scans([folder], task.naming)[:CASES], task.app.replace("-", "_")
    ways = {f"`{task.app} predict`": command(task), f"`{module}.predict`": api(module)}
    for model in list(task.methods)[1:]:
        ways[f"`{task.app} predict --model {model}`"] = command(task, "--model", model)
    measured = {name: measure(way, cases, "overlays/*") for name, way in ways.items()}
    with tempfile.TemporaryDirectory() as large:
        write_enlarged(cases[:LARGE_CASES], Path(large))
        cases = find_single_scans([Path(large)], task.naming)
        name = f"`{task.app} predict`, {LARGE_SIDE:,} pixels"
        return measured | {name: measure(command(task), cases, "overlays/*")}


def main(brats: Path, lumbar: Path, brains: Path) -> None:
    install_peers()
    peer = measure(monai, find_cases([brats])[:PEER_CASES])
    print_table(peer, timings(DISC, lumbar) | timings(TUMOR_DETECTION, brains))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
