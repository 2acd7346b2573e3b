"""Finding cases for the apps that need one image of each, whatever it is called."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from tflesion.errors import InputError
from tflesion.io import bids, names
from tflesion.io.case import Case, Source
from tflesion.io.discovery import (
    SKIPPED_FOLDERS,
    Enter,
    absolute,
    is_result,
    named_apart,
    unread_scans,
    walk,
)
from tflesion.io.grouping import group_files, named_case
from tflesion.io.listings import NOT_CASES, listings_near
from tflesion.io.naming import Naming
from tflesion.io.output_folder import holds_by_products
from tflesion.io.paired_masks import MASK_FOLDER, masks_of, paired_masks
from tflesion.io.picture_cases import pixel_size

# SPIDER's second T2 of a patient, which has a mask of its own.
_OWN_CASE = re.compile(r".*_t2_SPACE")
_NO_T2 = re.compile(r"(?i)(?<![a-z])(stir|tirm|pd)(?![a-z])")
_SAGITTAL = re.compile(r"(?i)(?<![a-z])sag")


def find_single_scans(
    inputs: Iterable[Path], naming: Naming, sequences: Mapping[str, Path] | None = None
) -> list[Case]:
    """Each image is a case of the first sequence, unless names or a table say otherwise.

    ``sequences`` names the files of a single case outright, in place of ``inputs``.
    """
    paths = list(map(absolute, inputs))
    if sequences:
        naming.check(list(sequences))
        if paths:
            cause = "it names one case's file, so it cannot go with INPUT"
            raise InputError(f"--{next(iter(sequences))}", cause, "Give one of them")
        first, *_ = roles = {absolute(path): name for name, path in sequences.items()}
        return [_described(named_case(first.parent, names.stem(first), roles), naming)]
    loose: dict[Path, list[Path]] = defaultdict(list)
    cases: list[Case] = []
    for path in paths:
        if path.is_dir():
            found = list(walk(path, partial(_visit, naming)))
            if not found:
                raise InputError(path, "it holds no scans", _formats(naming))
            cases += found
        elif naming.is_picture(path) or names.is_volume(path):
            loose[path.parent].append(path)
        else:
            raise InputError(path, "its format is not one that can be read", _formats(naming))
    for folder, files in loose.items():
        name = names.stem(files[0]) if len(files) == 1 else bids.case_name(folder)
        # A file that is given outright is a case, even if it seems to belong to another.
        alone = (_described(_in_own_terms(_alone(path, ()), naming), naming) for path in files)
        cases += _cases_among(folder, name, files, naming) or alone
    if not cases:
        raise InputError("INPUT", "it names no scan", _formats(naming))
    return named_apart(list({(case.folder, case.files): case for case in cases}.values()))


def preferred(case: Case, naming: Naming) -> tuple[str, Path]:
    """The first of the app's sequences that a case has, and its file."""
    sequence = next((name for name in naming.sequences if name in case.candidates), None)
    [(sequence, source)] = case.sources((sequence,) if sequence else naming.sequences).items()
    return sequence, source.path


def _formats(naming: Naming) -> str:
    slices = "DICOM slices, " if naming.reads_slice_files else ""
    return f"Give pictures, {slices}NIfTI, MetaImage or NRRD files, or a folder of them"


def _visit(naming: Naming, folder: Path, entries: list[Path], enter: Enter) -> Iterator[Case]:
    children = list(filter(Path.is_dir, entries))
    files = [p for p in entries if not p.is_dir() and (naming.is_picture(p) or names.is_volume(p))]
    if files:
        own = [path for path in files if not is_result(path)]
        yield from _cases_among(folder, bids.case_name(folder), own, naming)
    elif not children:
        yield from unread_scans(folder, entries)
    for child in [folder / "anat"] if folder / "anat" in children else children:
        is_skipped = SKIPPED_FOLDERS.fullmatch(child.name) or MASK_FOLDER.fullmatch(child.name)
        if not is_skipped and not holds_by_products(child):
            yield from enter(child)


def _cases_among(folder: Path, name: str, files: Sequence[Path], naming: Naming) -> list[Case]:
    """``name`` is the case's if the files are one study."""
    try:
        listings = listings_near(folder, naming.sequences)
    except InputError as error:
        return [Case(name, folder, problem=error)]
    unwanted = {path for path, listing in listings.items() if listing.column in NOT_CASES}
    unwanted |= set(paired_masks(folder).values())
    files = [path for path in files if path not in unwanted]
    stems = {path: names.stem(path) for path in files if names.is_volume(path)}
    apart = [path for path, stem in stems.items() if _OWN_CASE.fullmatch(stem)]
    volumes = {path: stem for path, stem in stems.items() if path not in apart}
    studies = group_files(folder, name, volumes, Naming()) if volumes else []
    studies += _picture_studies(folder, name, [path for path in files if path not in stems])
    cases = [_alone(path, ()) for path in apart]
    for study in studies:
        cases += [
            _alone(path, () if study.candidates else study.masks) for path in study.unrecognised
        ]
        if study.candidates or not (study.unrecognised or study.masks):
            cases.append(replace(study, unrecognised=()))
    return [_described(_in_own_terms(case, naming), naming) for case in cases]


def _picture_studies(folder: Path, name: str, pictures: Sequence[Path]) -> list[Case]:
    """Pictures whose names differ only in the sequence are one. No name makes one useless."""
    groups: dict[str, dict[Path, str | None]] = defaultdict(dict)
    for path in pictures:
        role = names.recognise(stem := names.stem(path))
        key = names.without_roles(stem, names.STRUCTURAL)
        groups[key][path] = role if role in names.STRUCTURAL else None
    studies = []
    for key, roles in groups.items():
        if len(set(roles.values()) - {None}) > 1 or (not key and len(groups) == 1 == len(roles)):
            studies.append(named_case(folder, key or name, roles))
        else:
            studies += [named_case(folder, names.stem(p), {p: role}) for p, role in roles.items()]
    return studies


def _alone(path: Path, masks: tuple[Path, ...]) -> Case:
    """A case of one file, under its role or its folder's, or under "" if neither says."""
    is_sequence_folder = not names.without_roles(path.parent.name, names.STRUCTURAL)
    role = names.recognise(names.stem(path))
    role = role or (names.recognise(path.parent.name) if is_sequence_folder else None)
    return Case(names.stem(path), path.parent, {role or "": (Source(path),)}, masks)


def _in_own_terms(case: Case, naming: Naming) -> Case:
    """What says nothing is the app's first sequence, and any that it does not know is its last."""
    candidates: dict[str, tuple[Source, ...]] = defaultdict(tuple)
    for role, sources in case.candidates.items():
        is_plain = role in ("", names.MASK) and not _NO_T2.search(sources[0].path.name)
        unknown = naming.sequences[0 if is_plain else -1]
        candidates[role if role in naming.sequences else unknown] += sources
    for role, sources in candidates.items():
        sagittal = tuple(source for source in sources if _SAGITTAL.search(source.path.name))
        candidates[role] = sagittal if sagittal and naming.prefers_sagittal else sources
    return replace(case, candidates=dict(candidates))


def _described(case: Case, naming: Naming) -> Case:
    """``case`` with its mask, and what a table says about it."""
    try:
        _, path = preferred(case, naming)
        listing = listings_near(path.parent, naming.sequences).get(path)
        if listing and listing.row.get("t1_image"):
            t1 = {"t1": (Source(listing.path("t1_image")),)}
            case = replace(case, candidates={**case.candidates, **t1})
        if listing and listing.row.get("mask"):
            case = replace(case, masks=(listing.path("mask"),))
        elif not case.masks:
            case = replace(case, masks=next(filter(None, map(masks_of, (path, *case.scans))), ()))
        if names.is_volume(path):
            return case
        return replace(case, pixel_mm=pixel_size(path, listing, naming))
    except InputError as error:
        return replace(case, problem=error)
