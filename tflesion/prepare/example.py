"""Labelled cases, ready to learn from."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from tflesion.errors import InputError, describe, no_usable_case
from tflesion.io.case import Case
from tflesion.io.reader import read_mask
from tflesion.parallel import in_parallel
from tflesion.prepare.load import load_scan
from tflesion.prepare.resample import resample
from tflesion.scan import Array, Volume
from tflesion.task import Numbering, Task

_LOG = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Example:
    """``voxels`` are a :class:`~tflesion.scan.Scan`'s, and ``labels`` the task's, on its grid."""

    name: str
    voxels: Array
    labels: Array
    present: tuple[str, ...]


def read_labels(path: Path, numbering: Numbering, option: str = "--labels") -> Volume:
    """A mask, in the task's own labels."""
    mask = read_mask(path)
    return Volume(numbering.decode(mask.voxels, path, option), mask.grid)


def load_examples(
    task: Task,
    cases: Iterable[Case],
    spacing: float,
    labels: str | None,
    failures: dict[str, str],
) -> Iterator[Example]:
    """Yield the usable ``cases``, and add each other's message to ``failures``, by name."""

    def attempt(case: Case) -> Example | tuple[str, str]:
        try:
            return _load_example(task, case, spacing, labels)
        except Exception as error:
            return case.name, describe(error)

    usable = 0
    for outcome in in_parallel(attempt, cases):
        if isinstance(outcome, Example):
            usable += 1
            yield outcome
        else:
            failures.update([outcome])
            _LOG.warning("Leaving out %s. %s", *outcome)
    if not usable:
        raise no_usable_case(next(iter(failures.values())))


def _load_example(task: Task, case: Case, spacing: float, labels: str | None) -> Example:
    numbering = task.reference_numbering(case, labels)
    if numbering.regions:
        cure = "Give masks that tell all the regions apart"
        raise InputError(case.mask(), f"the {numbering.name} numbering cannot train a model", cure)
    reference = read_labels(case.mask(), numbering)
    scan = load_scan(case, task.sequences, spacing)
    aligned = resample(reference, scan.grid, labels=True).voxels
    marked = aligned != 0
    in_brain_ml = scan.voxels[marked].any(axis=-1).sum() * scan.grid.voxel_ml
    if in_brain_ml < 0.5 * (reference.voxels != 0).sum() * reference.grid.voxel_ml:
        cure = "Save it with the header of the scan that it was drawn on"
        raise InputError(case.mask(), "most of what it marks lies outside the brain", cure)
    return Example(case.name, scan.voxels, aligned, scan.present)
