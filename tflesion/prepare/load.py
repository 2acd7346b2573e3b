"""From a case's files to a scan."""

from dataclasses import replace

import cv2
import numpy as np

from tflesion.errors import InputError
from tflesion.io.case import Case, check_sequences
from tflesion.io.names import TITLES
from tflesion.io.reader import geometry_doubt
from tflesion.io.sources import read_sources
from tflesion.prepare.align import Study
from tflesion.prepare.brain import normalised_brain
from tflesion.result import Doubt
from tflesion.scan import Array, Grid, Scan
from tflesion.task import Task


def load_case(
    task: Task, case: Case, spacing: float, wanted: tuple[str, ...], needs: tuple[str, ...]
) -> Scan:
    """The ``wanted`` sequences, or else the task's sufficient one if a method ``needs`` none."""
    sources = case.sources(wanted)
    check_sequences(case.name, sources, needs)
    try:
        return load_scan(case, task.sequences, spacing, wanted)
    except InputError as error:
        if needs or task.sufficient not in sources or len(sources) == 1:
            raise
        scan = load_scan(case, task.sequences, spacing, (str(task.sufficient),))
        note = Doubt(f"Only the {TITLES[scan.present[0]]} was used. {error}")
        return replace(scan, notes=(*scan.notes, note))


def load_scan(
    case: Case, sequences: tuple[str, ...], spacing: float, wanted: tuple[str, ...] | None = None
) -> Scan:
    """Read, strip, normalise and align a case's ``sequences`` on a grid of ``spacing`` mm.

    If ``wanted`` is given, the other sequences' channels stay blank.
    """
    wanted = wanted or sequences
    present = tuple(name for name in sequences if name in case.sources(wanted))
    # The result lies on the grid of the first sequence that the case has, wanted or not.
    lead = next(name for name in sequences if name in case.candidates)
    sources = case.sources(tuple(dict.fromkeys([lead, *present])))
    notes, natives, study = case.first_notes(sources), list[Grid](), Study(spacing)
    for name, volume in read_sources(sources, case.pixel_mm):
        natives.append(volume.grid)
        study.add(name, sources[name].path, normalised_brain(volume, sources[name].path))
        if doubt := geometry_doubt(volume.grid):
            notes.append(Doubt(f"{TITLES[name]}: {doubt}."))
    channels, grid = study.channels()
    notes += study.notes
    if missing := [TITLES[name] for name in wanted if name not in present]:
        notes.append(f"Missing: {', '.join(missing)}.")
    if case.unrecognised:
        notes.append(f"Volumes not used, as their names say nothing: {len(case.unrecognised)}.")

    blank = np.zeros(grid.shape, np.float32)
    voxels = interleave([channels[name] if name in present else blank for name in sequences])
    return Scan(voxels, grid, sequences, present, natives[0], tuple(notes))


def interleave(channels: list[Array]) -> Array:
    """``np.stack(channels, axis=-1)``, several times faster."""
    rows = [channel.reshape(-1, channel.shape[-1]) for channel in channels]
    return cv2.merge(rows).reshape(*channels[0].shape, len(channels))
