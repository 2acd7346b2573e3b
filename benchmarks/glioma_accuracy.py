"""Score a glioma model, with each subset of the sequences, beside a plain FLAIR threshold.

Usage: python benchmarks/glioma_accuracy.py TRAIN TEST [MODEL]

The threshold is chosen on TRAIN, and every figure is measured on TEST.
"""

import itertools
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy import ndimage

from tflesion import glioma
from tflesion.datasets.brats import GLIOMA
from tflesion.inference.predictor import Predictor
from tflesion.io.case import Case
from tflesion.io.discovery import find_labelled_cases
from tflesion.io.names import TITLES
from tflesion.measure.overlap import dice
from tflesion.parallel import in_parallel
from tflesion.prepare.example import read_labels
from tflesion.prepare.load import load_scan
from tflesion.prepare.resample import resample
from tflesion.scan import Array, Grid

THRESHOLDS = np.arange(0.8, 3.05, 0.1)


def reference_on(grid: Grid, case: Case) -> Array:
    return resample(read_labels(case.mask(), GLIOMA.numbering_of(case)), grid, labels=True).voxels


def threshold_scores(case: Case) -> list[float]:
    """Whole-tumour Dice of the median-filtered, normalised FLAIR, at each of the thresholds."""
    scan = load_scan(case, ("flair",), spacing=1.0)
    tumour = reference_on(scan.grid, case) != 0
    # Thresholding a median is a majority vote, which is much quicker to compute.
    votes = (ndimage.uniform_filter(np.float32(scan.voxels[..., 0] > t), 5) for t in THRESHOLDS)
    return [dice(tumour, share > 0.5) for share in votes]


def model_scores(model: Predictor, case: Case, sequences: tuple[str, ...]) -> list[float]:
    found = model.segment(replace(case, candidates={s: case.candidates[s] for s in sequences}))
    reference = reference_on(found.mask.grid, case)
    return [dice(r.mask(reference), r.mask(found.mask.voxels)) for r in found.regions]


def subsets() -> Iterator[tuple[str, ...]]:
    for size in range(len(GLIOMA.sequences), 0, -1):
        yield from itertools.combinations(GLIOMA.sequences, size)


def print_row(name: str, scores: Array) -> None:
    cells = [f"{np.mean(region):.3f} ({np.median(region):.3f})" for region in scores.T]
    print(
        f"| {' | '.join([name, *cells, *[''] * (len(GLIOMA.regions) - len(cells))])} |", flush=True
    )


def main(train: str, test: str, model_name: str | None = None) -> None:
    model, cases = glioma.load(model_name), find_labelled_cases(Path(test))
    print(f"| Mean Dice (median) | {' | '.join(region.title for region in GLIOMA.regions)} |")
    print("|---|---|---|---|")
    for subset in subsets():
        scores = in_parallel(lambda case, subset=subset: model_scores(model, case, subset), cases)
        print_row(", ".join(TITLES[name] for name in subset), np.array(list(scores)))
    on_train = list(in_parallel(threshold_scores, find_labelled_cases(Path(train))))
    best = np.mean(on_train, axis=0).argmax()
    on_test = np.array(list(in_parallel(threshold_scores, cases)))
    print_row(f"Baseline: FLAIR above {THRESHOLDS[best]:.1f}", on_test[:, [best]])


if __name__ == "__main__":
    main(*sys.argv[1:])
