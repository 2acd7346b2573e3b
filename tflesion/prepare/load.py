"""From a case's files to a scan."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import cv2
import numpy as np

from tflesion.errors import InputError
from tflesion.io.case import Case, Source
from tflesion.io.names import TITLES
from tflesion.io.reader import geometry_doubt, read_volumes
from tflesion.prepare.brain import MAX_BRAIN_SIDE_MM, normalised_brain
from tflesion.prepare.resample import coincide, covering_grid, resample
from tflesion.scan import Array, Grid, Scan, Volume

SIMULATED = "Simulated case, not a patient."
# The share of the smaller brain that lies within the other. A shift of 10 mm leaves about 0.85.
_MIN_OVERLAP = 0.9
_CLOSE_OVERLAP = 0.96
_ALIGN = "Register the sequences to one another first"


def load_scan(
    case: Case, sequences: tuple[str, ...], spacing: float, wanted: tuple[str, ...] | None = None
) -> Scan:
    """Read, normalise and align a case's ``sequences`` on a grid of ``spacing`` mm.

    If ``wanted`` is given, the other sequences' channels stay blank.
    """
    wanted = wanted or sequences
    sources = case.sources(wanted)
    notes = [SIMULATED] if case.simulated else list(case.notes)
    natives: dict[str, Grid] = {}
    brains: dict[str, Volume] = {}
    for name, volume in _read(sources):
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
    if missing := [TITLES[name] for name in wanted if name not in sources]:
        notes.append(f"Missing: {', '.join(missing)}.")
    if case.unrecognised:
        notes.append(f"Volumes not used, as their names say nothing: {len(case.unrecognised)}.")

    blank = np.zeros(grid.shape, np.float32)
    voxels = interleave([channels.get(name, blank) for name in sequences])
    return Scan(voxels, grid, sequences, tuple(sources), natives[first], tuple(notes))


def interleave(channels: list[Array]) -> Array:
    """``np.stack(channels, axis=-1)``, several times faster."""
    rows = [channel.reshape(-1, channel.shape[-1]) for channel in channels]
    return cv2.merge(rows).reshape(*channels[0].shape, len(channels))


def _read(sources: Mapping[str, Source]) -> Iterator[tuple[str, Volume]]:
    """Yield each sequence in turn, holding one file at a time."""
    path: Path | None = None
    volumes: list[Volume] = []
    for name, source in sources.items():
        if source.path != path:
            path, volumes = source.path, read_volumes(source.path)
        if len(volumes) != source.count:
            cause = f"it holds {len(volumes)} volumes, and {source.count} were expected"
            cure = "Save each sequence in a file of its own, or give their order with --order"
            raise InputError(source.path, cause, cure)
        yield name, volumes[source.index]


def _overlap(first: Array, second: Array) -> float:
    first, second = first[::2, ::2, ::2] != 0, second[::2, ::2, ::2] != 0
    return float((first & second).sum() / max(1, min(first.sum(), second.sum())))
