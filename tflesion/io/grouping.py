"""Sorting the volumes of one folder into cases."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tflesion.errors import InputError
from tflesion.io import names
from tflesion.io.case import Case, Source
from tflesion.io.dataset_json import find_dataset_json

_NUMBERED_CHANNEL = re.compile(r"(.+)_(000\d)")
_SERIES_NUMBER = re.compile(r"[^a-z]*|(.*[\W_])?(s|se|ser|series|scan|run)[\W_]?#", re.I)


def group_files(
    folder: Path, name: str, files: Mapping[Path, str], order: Sequence[str] | None
) -> list[Case]:
    """The cases among ``files``, which maps each path to the stem that describes it.

    ``name`` is the case's if there is only one. ``order`` gives the sequences of stacked or
    numbered files, in place of a ``dataset.json``.
    """
    # The case's own name says nothing of the sequence, though it may look like one.
    roles = {
        path: names.recognise(text.removeprefix(name)) or names.recognise(text)
        for path, text in files.items()
    }
    has_names = set(roles.values()) & set(names.TITLES) and not folder.name.startswith("imagesT")
    if not has_names and (unnamed := _unnamed_cases(folder, roles, order)):
        return unnamed
    whole = _named_case(folder, name, roles)
    by_prefix: dict[str, dict[Path, str | None]] = defaultdict(dict)
    for path, role in roles.items():
        by_prefix[names.case_prefix(files[path])][path] = role
    parts = [_named_case(folder, prefix or name, group) for prefix, group in by_prefix.items()]
    parts = [part for part in parts if part.candidates]
    repeats = any(len(sources) > 1 for sources in whole.candidates.values())
    # A repeat alone is more likely a spare file, which must not pass for a patient.
    several_studies = sum(len(part.candidates) > 1 for part in parts) > 1
    one_sequence_each = len(whole.candidates) == 1 and "" not in by_prefix
    if (repeats and (several_studies or one_sequence_each)) or _are_numbered_patients(parts):
        return parts
    return [whole]


def _are_numbered_patients(parts: Sequence[Case]) -> bool:
    """Whether names differ only by number, like ``p01`` and ``p02``, but not as series do."""
    patterns = {re.sub(r"\d+", "#", part.name) for part in parts}
    return len(parts) > 1 and len(patterns) == 1 and not _SERIES_NUMBER.fullmatch(patterns.pop())


def _named_case(folder: Path, name: str, roles: Mapping[Path, str | None]) -> Case:
    def having(wanted: str | None) -> tuple[Path, ...]:
        return tuple(path for path, role in roles.items() if role == wanted)

    found = {sequence: tuple(map(Source, having(sequence))) for sequence in names.TITLES}
    candidates = {sequence: sources for sequence, sources in found.items() if sources}
    return Case(name, folder, candidates, having(names.MASK), having(None))


def _unnamed_cases(
    folder: Path, roles: Mapping[Path, str | None], order: Sequence[str] | None
) -> list[Case]:
    """Cases whose sequences are stacked in one file (Decathlon) or numbered (nnU-Net)."""
    is_cohort = folder.name.startswith("imagesT")
    groups: dict[str, dict[Path, int | None]] = defaultdict(dict)
    for path, role in roles.items():
        if role is None or is_cohort:
            numbered = _NUMBERED_CHANNEL.fullmatch(names.stem(path))
            case_name = numbered[1] if numbered else names.stem(path)
            groups[case_name][path] = int(numbered[2]) if numbered else None
    if is_cohort:
        masks = _masks_by_stem(folder.with_name(folder.name.replace("images", "labels", 1)))
    else:
        own = tuple(path for path, role in roles.items() if role == names.MASK)
        masks = dict.fromkeys(groups, own) if len(groups) == 1 else {}
    cases = [
        Case(key, folder, masks=masks.get(key, ()), unrecognised=tuple(group))
        for key, group in groups.items()
    ]
    try:
        channels = _channels(folder, order)
    except InputError as error:
        return [replace(case, problem=error) for case in cases]
    return [_assign(case, groups[case.name], channels) for case in cases]


def _channels(folder: Path, order: Sequence[str] | None) -> dict[int, str | None]:
    if order:
        return dict(enumerate(map(names.recognise, order)))
    described = find_dataset_json(folder)
    return {i: names.recognise(text) for i, text in described.channels.items()} if described else {}


def _assign(
    case: Case, numbers: Mapping[Path, int | None], channels: Mapping[int, str | None]
) -> Case:
    candidates: dict[str, tuple[Source, ...]] = {}
    for path, number in numbers.items():
        for index, sequence in channels.items():
            if sequence and number in (index, None):
                source = Source(path, index, len(channels)) if number is None else Source(path)
                candidates[sequence] = (*candidates.get(sequence, ()), source)
    used = {source.path for sources in candidates.values() for source in sources}
    unused = tuple(path for path in numbers if path not in used)
    return replace(case, candidates=candidates, unrecognised=unused)


def _masks_by_stem(folder: Path) -> dict[str, tuple[Path, ...]]:
    masks: dict[str, tuple[Path, ...]] = {}
    for path in filter(names.is_volume, sorted(folder.glob("*"))):
        masks[names.stem(path)] = (*masks.get(names.stem(path), ()), path)
    return masks
