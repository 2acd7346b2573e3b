"""From a case's files to a scan."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from tflesion.errors import InputError
from tflesion.io.case import SIMULATED_NOTE, Case, Source, check_sequences
from tflesion.io.diffusion import trace_weighted
from tflesion.io.names import TITLES
from tflesion.io.reader import geometry_doubt, read_volumes
from tflesion.prepare.brain import MAX_BRAIN_SIDE_MM, normalised_brain
from tflesion.prepare.resample import coincide, covering_grid, resample
from tflesion.scan import Array, Grid, Scan, Volume
from tflesion.task import Task

# The share of the smaller brain that lies within the other. A shift of 10 mm leaves about 0.85.
_MIN_OVERLAP = 0.9
_CLOSE_OVERLAP = 0.96
_ALIGN = "Register the sequences to one another first"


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
        note = f"Only the {TITLES[scan.present[0]]} was used. {error}"
        return replace(scan, notes=(*scan.notes, note))


def load_scan(
    case: Case, sequences: tuple[str, ...], spacing: float, wanted: tuple[str, ...] | None = None
) -> Scan:
    """Read, normalise and align a case's ``sequences`` on a grid of ``spacing`` mm.

    If ``wanted`` is given, the other sequences' channels stay blank.
    """
    wanted = wanted or sequences
    present = tuple(name for name in sequences if name in case.sources(wanted))
    # The result lies on the grid of the first sequence that the case has, wanted or not.
    lead = next(name for name in sequences if name in case.candidates)
    sources = case.sources(tuple(dict.fromkeys([lead, *present])))
    notes = [SIMULATED_NOTE] if case.simulated else list(case.notes)
    natives: dict[str, Grid] = {}
    brains: dict[str, Volume] = {}
    for name, volume in _read(sources, case.pixel_mm):
        natives[name] = volume.grid
        brain = normalised_brain(volume, sources[name].path)
        # Resampled at once, so that only one sequence is ever held at a finer resolution.
        lattice = next(iter(brains.values()), brain).grid
        brains[name] = resample(brain, covering_grid(lattice, [brain.grid], spacing))
        del brain
        if doubt := geometry_doubt(volume.grid):
            notes.append(f"{TITLES[name]}: {doubt}.")

    first, *others = sources
    grid = covering_grid(brains[first].grid, [brain.grid for brain in brains.values()], spacing)
    if max(grid.shape) * spacing > 2 * MAX_BRAIN_SIDE_MM:
        raise InputError(case.name, "its sequences do not overlap in space", _ALIGN)
    channels = {name: resample(brains.pop(name), grid).voxels for name in sources}
    for name in others:
        overlap = _overlap(channels[first], channels[name])
        if overlap < _MIN_OVERLAP:
            cause = f"its brain does not overlap that of {sources[first].path.name} closely"
            raise InputError(sources[name].path, cause, _ALIGN)
        if overlap < _CLOSE_OVERLAP:
            notes.append(f"{TITLES[name]}: it may have moved against the {TITLES[first]}.")
        if not coincide(natives[name], natives[first]):
            notes.append(f"{TITLES[name]}: placed on the {TITLES[first]} by its header alone.")
    if missing := [TITLES[name] for name in wanted if name not in present]:
        notes.append(f"Missing: {', '.join(missing)}.")
    if case.unrecognised:
        notes.append(f"Volumes not used, as their names say nothing: {len(case.unrecognised)}.")

    blank = np.zeros(grid.shape, np.float32)
    voxels = interleave([channels[name] if name in present else blank for name in sequences])
    return Scan(voxels, grid, sequences, present, natives[first], tuple(notes))


def interleave(channels: list[Array]) -> Array:
    """``np.stack(channels, axis=-1)``, several times faster."""
    rows = [channel.reshape(-1, channel.shape[-1]) for channel in channels]
    return cv2.merge(rows).reshape(*channels[0].shape, len(channels))


def _read(
    sources: Mapping[str, Source], pixel_mm: tuple[float, float] | None
) -> Iterator[tuple[str, Volume]]:
    """Yield each sequence in turn, holding one file at a time."""
    path: Path | None = None
    volumes: list[Volume] = []
    for name, source in sources.items():
        if source.path != path:
            path, volumes = source.path, read_volumes(source.path, pixel_mm)
        if name == "dwi" and len(volumes) > source.count == 1:
            volumes = [trace_weighted(source.path, volumes)]
        if len(volumes) != source.count:
            cause = f"it holds {len(volumes)} volumes, and {source.count} were expected"
            cure = "Save each sequence in a file of its own, or give their order with --order"
            raise InputError(source.path, cause, cure)
        yield name, volumes[source.index]


def _overlap(first: Array, second: Array) -> float:
    first, second = first[::2, ::2, ::2] != 0, second[::2, ::2, ::2] != 0
    return float((first & second).sum() / max(1, min(first.sum(), second.sum())))
