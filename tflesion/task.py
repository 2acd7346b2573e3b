"""What an app works on, and for segmentation its regions and the ways that files number them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import cv2
import numpy as np

from tflesion.errors import InputError
from tflesion.io.case import Case
from tflesion.io.labels import Label
from tflesion.io.naming import Naming
from tflesion.scan import Array, Scan, Volume

# Each task has a numbering of this name, in which 1 is the whole lesion.
ONE_CLASS = "whole"
TUMOR = "108369006", "Neoplasm"
_SUBTYPE_COLOUR = 120, 140, 255


@dataclass(frozen=True)
class Region:
    """A region that is measured.

    ``labels`` are all the labels inside it. The first is its own, for the part outside the
    regions that it encloses; ``tissue`` and ``colour`` (RGB) describe that part.
    ``needs`` is the sequence without which it cannot be seen. ``snomed`` codes its ``tissue``.
    """

    name: str
    title: str
    labels: tuple[int, ...]
    tissue: str = field(compare=False)
    colour: tuple[int, int, int]
    needs: str | None = None
    snomed: tuple[str, str] = ("52988006", "Lesion")

    def mask(self, labels: Array) -> Array:
        return np.asarray(np.logical_or.reduce([labels == label for label in self.labels]))


@dataclass(frozen=True)
class Numbering:
    """One way to number a mask's labels.

    ``meanings`` maps each number in a file to the task's own label. Where several numbers share
    a label, the first is written. ``regions`` names those that it tells apart, if not all.
    ``subtypes`` are finer meanings of some numbers, for the methods that learn them.
    """

    name: str
    meanings: Mapping[int, int]
    regions: tuple[str, ...] | None = None
    subtypes: Mapping[int, int] = field(default_factory=dict)

    def with_subtypes(self) -> "Numbering":
        return replace(self, meanings={**self.meanings, **self.subtypes})

    def decode(self, numbers: Array, path: Path, option: str) -> Array:
        """A file's ``numbers`` as the task's labels. ``option`` is how a user picks another."""
        unknown = set(np.unique(numbers[numbers != 0]).tolist()) - set(self.meanings)
        if unknown:
            cause = f"it holds label {min(unknown)}, which the {self.name} numbering does not have"
            raise InputError(path, cause, f"Name its numbering with {option}")
        return _look_up(self.meanings, numbers)

    def encode(self, labels: Array) -> Array:
        """The numbers to write. A label that has none of its own gets the first."""
        numbers = dict.fromkeys(range(1, 256), next(iter(self.meanings)))
        numbers |= {label: number for number, label in reversed([*self.meanings.items()]) if label}
        return _look_up(numbers, labels)


def _look_up(mapping: Mapping[int, int], values: Array) -> Array:
    table = np.zeros(256, np.uint8)
    table[list(mapping)] = list(mapping.values())
    return table[values]


@dataclass(frozen=True)
class BaseTask:
    """An app's subject.

    ``methods`` gives each one's class, and the first is the default model. Like ``builder``, the
    tensorflow-datasets builder, they are text, so that they can be listed without importing Keras.
    The sequences of ``naming`` are in order of preference for the result's grid. ``details`` are
    the titles of a result's figures.
    """

    app: str
    methods: Mapping[str, str]
    builder: str
    naming: Naming
    details: Mapping[str, str] = field(default_factory=dict, kw_only=True)

    @property
    def default_method(self) -> str:
        return next(iter(self.methods))

    @property
    def module(self) -> str:
        """The one that has the app's functions."""
        return f"tflesion.{self.app.replace('-', '_')}"

    @property
    def sequences(self) -> tuple[str, ...]:
        return self.naming.sequences

    @property
    def columns(self) -> dict[str, str]:
        """The title of each figure that a result can have."""
        return dict(self.details)


@dataclass(frozen=True)
class Task(BaseTask):
    """The subject of an app that segments brains.

    ``shown`` are the sequences in overlays. ``regions`` run from the outermost inwards.
    ``numbering_of`` tells how a case's mask is numbered, and ``patient_of`` whose case a name is.
    ``subtypes`` names the labels that divide a region's own, which few numberings and methods
    have. ``describe`` gives the figures beyond volumes, whose titles are ``details``.
    A case goes on with the ``sufficient`` sequence alone if another cannot be used.
    """

    default_numbering: str
    shown: tuple[str, ...]
    regions: tuple[Region, ...]
    numberings: tuple[Numbering, ...]
    numbering_of: Callable[[Case], Numbering]
    patient_of: Callable[[str], str]
    metrics: tuple[str, ...]
    is_low_grade: Callable[[Case], bool | None] = lambda case: None
    sufficient: str | None = None
    subtypes: Mapping[int, str] = field(default_factory=dict)
    describe: Callable[[Scan, Array, Volume], Mapping[str, float | str]] = lambda *_: {}

    @property
    def columns(self) -> dict[str, str]:
        return {f"{r.name}_ml": f"{r.title} (ml)" for r in self.regions} | dict(self.details)

    def visible_regions(
        self, sequences: Collection[str], count: int | None = None
    ) -> tuple[Region, ...]:
        """Those of the outermost ``count`` that ``sequences`` can show."""
        *outer, last = (r for r in self.regions[:count] if r.needs is None or r.needs in sequences)
        # Its label then stands for all that it encloses.
        return (
            *outer,
            last
            if last == self.regions[-1]
            else replace(last, tissue=last.title.lower(), snomed=TUMOR),
        )

    def visible_labels(self, regions: Sequence[Region], subtypes: bool = True) -> Array:
        """A table from each label to that of the innermost of ``regions`` that holds it."""
        owners = {label: region.labels[0] for region in regions for label in region.labels}
        kept = {label: label for label in self.subtypes if subtypes}
        return _look_up(owners | kept, np.arange(256))

    def encode(self, labels: Array, numbering: Numbering) -> Array:
        """The numbers to write. A subtype that has none of its own gets its region's."""
        table = self.visible_labels(self.regions, bool(numbering.subtypes))
        numbers = numbering.with_subtypes().encode(table)
        # Many times faster than indexing.
        rows = labels.astype(np.uint8, copy=False).reshape(-1, labels.shape[-1])
        return np.asarray(cv2.LUT(rows, numbers)).reshape(labels.shape)

    def labels_of(
        self, regions: Sequence[Region], numbering: Numbering, subtypes: bool = False
    ) -> dict[int, Label]:
        """What each number means in a mask that tells ``regions`` apart."""
        if numbering.regions:
            regions = self.visible_regions(self.sequences, len(numbering.regions))
        numbers = self.encode(np.array([region.labels[0] for region in regions]), numbering)
        own = (Label(region.tissue, region.colour, region.snomed) for region in regions)
        labels = dict(zip(numbers.tolist(), own, strict=True))
        for number, label in numbering.subtypes.items() if subtypes else ():
            labels[number] = Label(self.subtypes[label], _SUBTYPE_COLOUR, TUMOR)
        return dict(sorted(labels.items()))

    def reference_numbering(self, case: Case, name: str | None) -> Numbering:
        """The numbering called ``name``, or else the one that the case's file names imply."""
        return self.numbering(name) if name else self.numbering_of(case)

    def numbering(self, name: str) -> Numbering:
        numberings = {numbering.name: numbering for numbering in self.numberings}
        if name not in numberings:
            raise InputError(name, "no such numbering", f"Use one of {', '.join(numberings)}")
        return numberings[name]
