"""Masks of BIDS cases as a BIDS derivative data set."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from tflesion import __version__
from tflesion.io import names
from tflesion.io.atomic import write_file
from tflesion.io.bids import DATATYPES
from tflesion.io.case import Case
from tflesion.io.labels import Label

DESCRIPTION = "dataset_description.json"
_ENTITIES = re.compile(r"(sub-[a-zA-Z0-9]+)(?:_(ses-[a-zA-Z0-9]+))?(?=_)")
# Everything but the subjects' folders and the description.
_IGNORED = "/*.*\n!/dataset_description.json\n/overlays\n/comparisons\n/*-maps\n"


def derivative_path(case: Case, app: str) -> Path | None:
    """Where in a derivative data set the mask of a case lies, if the case is in BIDS."""
    for scan in case.scans:
        match = _ENTITIES.match(scan.name)
        if match and case.name.startswith(match[1]) and names.is_volume(scan):
            folder = Path(*filter(None, match.groups()))
            if scan.parent.name in DATATYPES and scan.parents[1].name == folder.name:
                own = re.sub(r"[^a-zA-Z0-9]", "", case.name.removeprefix(match[0]))
                # A subject's scans may be several cases, each named after its file.
                own = own if case.name.startswith(f"{match[0]}_") else ""
                return folder / "anat" / f"{match[0]}_desc-{app.replace('-', '')}{own}_dseg.nii.gz"
    return None


def write_sidecars(root: Path, mask: Path, labels: Mapping[int, Label], model: str) -> None:
    rows = (f"{n}\t{own.name}\t#{bytes(own.colour).hex()}\n" for n, own in labels.items())
    write_file(sidecars(mask)[0], "index\tname\tcolor\n" + "".join(rows))
    about = {"Description": f"Segmented by tflesion's model {model}.", "Manual": False}
    write_file(sidecars(mask)[1], json.dumps(about, indent=2))
    description = {
        "Name": "tflesion",
        "BIDSVersion": "1.10.0",
        "DatasetType": "derivative",
        "GeneratedBy": [{"Name": "tflesion", "Version": __version__}],
    }
    for name, content in {
        DESCRIPTION: json.dumps(description, indent=2),
        ".bidsignore": _IGNORED,
    }.items():
        if not (root / name).exists():
            write_file(root / name, content)


def sidecars(mask: Path) -> list[Path]:
    return [mask.with_name(names.stem(mask) + suffix) for suffix in (".tsv", ".json")]


def is_ours(folder: Path) -> bool:
    """Whether tflesion made the data set in ``folder``."""
    try:
        return bool(
            json.loads((folder / DESCRIPTION).read_bytes())["GeneratedBy"][0]["Name"] == "tflesion"
        )
    except (OSError, ValueError, LookupError, TypeError):
        return False
