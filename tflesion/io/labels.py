"""The names and colours of a mask's labels, as viewers read them."""

from collections.abc import Mapping
from typing import NamedTuple

SLICER, ITK_SNAP = "labels-slicer.ctbl", "labels-itk-snap.label"


class Label(NamedTuple):
    """``colour`` is RGB, and ``snomed`` the concept's code and meaning."""

    name: str
    colour: tuple[int, int, int]
    snomed: tuple[str, str]


def label_files(labels: Mapping[int, Label]) -> dict[str, str]:
    """The content of each viewer's file, by its name."""
    slicer = ["# Color table file", "0 background 0 0 0 0"]
    snap = ["# ITK-SnAP Label Description File", '0 0 0 0 0 0 0 "Clear Label"']
    for number, (name, colour, _) in labels.items():
        start = " ".join(map(str, colour))
        slicer.append(f"{number} {name.replace(' ', '_')} {start} 255")
        snap.append(f'{number} {start} 1 1 1 "{name}"')
    return {SLICER: "\n".join([*slicer, ""]), ITK_SNAP: "\n".join([*snap, ""])}
