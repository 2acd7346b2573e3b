"""The files of one study."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tflesion.errors import InputError
from tflesion.io.dicom.series import Series
from tflesion.io.names import TITLES, is_picture, is_volume

SIMULATED_NOTE = "Simulated case, not a patient."


@dataclass(frozen=True)
class Source:
    """A sequence's file. In a file of ``count`` stacked sequences, it is volume ``index``.

    A DICOM ``series`` has files of its own, and the last part of ``path`` is only its title.
    """

    path: Path
    index: int = 0
    count: int = 1
    series: Series | None = None

    @property
    def files(self) -> tuple[Path, ...]:
        return self.series.files if self.series else (self.path,)

    @property
    def is_volume(self) -> bool:
        return self.series is not None or is_volume(self.path)


@dataclass(frozen=True)
class Case:
    """The candidates for each sequence and for the mask, as found; nothing is read yet.

    A case that cannot be used is still a case, so that it fails alone and is reported:
    ``problem`` is raised on use. ``unrecognised`` are its other volumes. A case of pictures has
    ``pixel_mm``, their width and height.
    """

    name: str
    folder: Path
    candidates: Mapping[str, tuple[Source, ...]] = field(default_factory=dict)
    masks: tuple[Path, ...] = ()
    unrecognised: tuple[Path, ...] = ()
    problem: InputError | None = None
    notes: tuple[str, ...] = ()
    simulated: bool = False
    pixel_mm: tuple[float, float] | None = None

    @property
    def caption(self) -> str:
        """What an overlay must say of it."""
        return "SIMULATED" if self.simulated else ""

    @property
    def scans(self) -> tuple[Path, ...]:
        paths = (source.path for sources in self.candidates.values() for source in sources)
        return tuple(dict.fromkeys(paths))

    @property
    def files(self) -> tuple[Path, ...]:
        sources = (source for sources in self.candidates.values() for source in sources)
        scans = dict.fromkeys(path for source in sources for path in source.files)
        return (*scans, *self.masks, *self.unrecognised)

    def first_notes(self, used: Mapping[str, Source]) -> list[str]:
        """What a result's message starts with, such as the DICOM series that were ``used``."""
        chosen = [f"{TITLES[name]}: {s.series.title}." for name, s in used.items() if s.series]
        return [SIMULATED_NOTE] if self.simulated else [*self.notes, *chosen]

    def sources(self, sequences: tuple[str, ...]) -> dict[str, Source]:
        """The one source of each of ``sequences`` that the case has, in that order."""
        if self.problem:
            raise self.problem
        found = {name: self.candidates[name] for name in sequences if name in self.candidates}
        for name, sources in found.items():
            if len(sources) > 1:
                raise InputError(
                    " and ".join(source.path.name for source in sources),
                    f"each could be the {TITLES[name]}",
                    f"Choose with --series {name}=NUMBER"
                    if sources[0].series
                    else f"Move one away, or choose with --{name}",
                )
        if not found and any(s.series for sources in self.candidates.values() for s in sources):
            cause = f"no series is recognised as {', '.join(TITLES[name] for name in sequences)}"
            raise InputError(self.name, cause, f"Choose with --series {sequences[0]}=NUMBER")
        if not found:
            raise InputError(
                ", ".join(path.name for path in self.files) or self.name,
                f"no file is named as {', '.join(TITLES[name] for name in sequences)}",
                f"Name the sequences with --{', --'.join(sequences)}, or give the order of "
                "stacked or numbered sequences with --order or a dataset.json",
            )
        chosen = {name: sources[0] for name, sources in found.items()}
        for source, uses in Counter(chosen.values()).items():
            if uses > 1:
                raise InputError(source.path, "it is given as several sequences", "Give it once")
        return chosen

    def mask(self) -> Path:
        if self.problem and (not self.masks or any(map(is_picture, self.masks))):
            raise self.problem
        if not self.masks:
            cure = 'Put one with the scans, with "seg" or "mask" in its name'
            raise InputError(self.name, "it has no reference mask", cure)
        if len(self.masks) > 1:
            names = " and ".join(path.name for path in self.masks)
            raise InputError(names, "each could be the reference mask", "Move one away")
        return self.masks[0]


def check_sequences(case: str, present: Collection[str], needed: Collection[str]) -> None:
    if missing := [TITLES[name] for name in needed if name not in present]:
        wanted = ", ".join(TITLES[name] for name in needed)
        cause = f"it has no {' or '.join(missing)}, and the method needs {wanted}"
        raise InputError(case, cause, "Add what is missing, or use unet alone, which takes any")
