"""Finding cases for the apps that need one image of each, whatever it is called."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tflesion.errors import InputError
from tflesion.io import bids, names
from tflesion.io.case import Case, Source
from tflesion.io.discovery import SKIPPED_FOLDERS, absolute, is_result, named_apart
from tflesion.io.grouping import named_case
from tflesion.io.listings import NOT_CASES, listings_near
from tflesion.io.naming import Naming
from tflesion.io.output_folder import holds_by_products
from tflesion.io.picture_cases import pixel_size

_MASK_FOLDERS = ("masks", "mask", "labels")


def find_single_scans(inputs: Iterable[Path], naming: Naming) -> list[Case]:
    """Each image is a case of the first sequence, unless names or a table say otherwise."""
    paths = list(map(absolute, inputs))
    loose: dict[Path, list[Path]] = defaultdict(list)
    cases: list[Case] = []
    for path in paths:
        if path.is_dir():
            found = list(_walk(path, naming, frozenset()))
            if not found:
                raise InputError(path, "it holds no scans", _formats(naming))
            cases += found
        elif naming.is_picture(path) or names.is_volume(path):
            loose[path.parent].append(path)
        else:
            raise InputError(path, "its format is not one that can be read", _formats(naming))
    for folder, files in loose.items():
        cases += _cases_among(folder, files, naming, is_whole=False)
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


def _walk(folder: Path, naming: Naming, above: frozenset[Path]) -> Iterator[Case]:
    if folder.resolve() in above:
        return
    try:
        entries = sorted(folder.iterdir())
    except PermissionError:
        problem = InputError(folder, "the folder cannot be opened", "Check its permissions")
        yield Case(folder.name, folder, problem=problem)
        return
    children = list(filter(Path.is_dir, entries))
    files = [p for p in entries if not p.is_dir() and (naming.is_picture(p) or names.is_volume(p))]
    yield from _cases_among(folder, [p for p in files if not is_result(p)], naming, is_whole=True)
    for child in children:
        is_skipped = SKIPPED_FOLDERS.fullmatch(child.name) or child.name.lower() in _MASK_FOLDERS
        if not is_skipped and not holds_by_products(child):
            yield from _walk(child, naming, above | {folder.resolve()})


def _cases_among(folder: Path, files: Sequence[Path], naming: Naming, is_whole: bool) -> list[Case]:
    """Files that differ only in the words for a sequence or a mask are one case."""
    try:
        listings = listings_near(folder, naming.sequences)
    except InputError as error:
        return [Case(folder.name, folder, problem=error)]
    groups: dict[str, dict[Path, str | None]] = defaultdict(dict)
    for path in files:
        if path not in listings or listings[path].column not in NOT_CASES:
            stem = names.stem(path)
            groups[names.without_roles(stem, naming.sequences)][path] = naming.recognise(stem)
    lone_masks = [key for key, roles in groups.items() if set(roles.values()) == {names.MASK}]
    if len(groups) == 2 and len(lone_masks) == 1:
        masks = groups.pop(lone_masks[0])
        next(iter(groups.values())).update(masks)
    cases = []
    for key, roles in groups.items():
        study = named_case(folder, key, roles)
        has_folder = is_whole and len(groups) == 1 and (not key or any(map(names.is_volume, roles)))
        if study.candidates:
            own = key if len(study.scans) > 1 else names.stem(study.scans[0])
            cases.append(replace(study, name=(not has_folder and own) or bids.case_name(folder)))
        # A name that seems to say "mask" or "of no use" may be wrong if nothing goes with it.
        others = study.unrecognised or (() if study.candidates else tuple(roles))
        masks_left = study.masks if study.unrecognised else ()
        for path in others:
            candidates = {naming.sequences[0]: (Source(path),)}
            cases.append(Case(names.stem(path), folder, candidates, masks_left))
    return [_described(replace(case, unrecognised=()), naming) for case in cases]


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
            case = replace(case, masks=_masks_apart(path))
        if names.is_volume(path):
            return case
        return replace(case, pixel_mm=pixel_size(path, listing, naming))
    except InputError as error:
        return replace(case, problem=error)


def _masks_apart(path: Path) -> tuple[Path, ...]:
    """A mask of the same name, in a folder of masks beside the file or beside its folder."""
    stem = names.stem(path)
    spellings = [spell(name) for name in _MASK_FOLDERS for spell in (str, str.title, str.upper)]
    folders = [above / name for above in path.parents[:2] for name in spellings]
    guesses = (
        folder / name
        for folder in filter(Path.is_dir, folders)
        for name in (path.name, f"{stem}.png", f"{stem}_mask.png", f"{stem}_mask{path.suffix}")
    )
    return tuple(guess for guess in guesses if guess.is_file() and guess != path)[:1]
