"""Telling what a file holds from its name."""

import re
from pathlib import Path

MASK = "mask"
OTHER = "other"
TITLES = {"flair": "FLAIR", "t1": "T1", "t1c": "T1c", "t2": "T2"}

_SUFFIX = re.compile(r"\.(nii|nii\.gz|mha|mhd|nrrd|nhdr)$", re.IGNORECASE)
_GAP = r"[\W_]*"
_CONTRAST = r"ce|cm|km|gd|gad|gado[a-z]*|contrast|post(?:con|contrast|gd|gad)?"
_T1 = "t1[wn]?|t1wi|t1weighted|mprage|spgr|fspgr|bravo"


def _word(pattern: str) -> re.Pattern[str]:
    """Match ``pattern`` where no letter comes before it and no letter or digit after."""
    return re.compile(rf"(?<![^\W\d_])(?:3d)?(?:{pattern})(?![^\W_])", re.IGNORECASE)


# The first match wins.
_ROLES = (
    (OTHER, _word(rf"(?:brain|bet|head){_GAP}mask|t[12]map|dwi|adc|swi|bold")),
    (OTHER, _word(rf"t2w?{_GAP}star|t2\*|t2w?{_GAP}(?:gre|ffe|fl2d)|hemo")),
    (MASK, _word("segs?|segm|dseg|segmentations?|masks?|labels?|ot|gt|truth|glistrboost")),
    ("t1", _word(rf"t1w?(?:{_GAP}(?:se|fse|tse|ir))?{_GAP}(?:flair|tirm)")),
    ("flair", _word(rf"(?:t2w?)?flair|fla|t2f|dark{_GAP}fluid|da-fl")),
    ("t1c", _word(rf"t1w?(?:{_CONTRAST})|t1w?{_GAP}c|cet1w?")),
    ("t1", _word(_T1)),
    ("t2", _word("t2w?|t2wi|t2weighted")),
)
_WITH_CONTRAST = re.compile(rf"{_word(_CONTRAST).pattern}|\+\s*c(?![^\W_])", re.IGNORECASE)
_WITHOUT_CONTRAST = _word(rf"(?:pre|no|non|without|wo){_GAP}(?:{_CONTRAST})|pre|t1n|ce-no(?:ne)?")
# Words that name a subject or a visit, and could be taken for a sequence or for contrast.
_IDENTITY = re.compile(
    rf"(?<![^_])(?:sub|ses)-[^_]+|(?:pre|post){_GAP}(?:op|surg|treat|rt)[a-z]*", re.IGNORECASE
)
_PLANE = _word("ax|axial|tra|cor|coronal|sag|sagittal|2d|3d|ce-[a-z0-9]+").pattern
_PREFIX_TAIL = re.compile(rf"(?:[\W_]|{_PLANE})*$", re.IGNORECASE)


def is_volume(path: Path) -> bool:
    return not path.name.startswith(".") and bool(_SUFFIX.search(path.name))


def stem(path: Path) -> str:
    return _SUFFIX.sub("", path.name)


def recognise(name: str) -> str | None:
    """The sequence that a file's stem names, ``MASK``, ``OTHER`` (of no use), or None.

    >>> [recognise(name) for name in ("sub-1_ce-gad_T1w", "T2_FLAIR", "x_seg", "notes")]
    ['t1c', 'flair', 'mask', None]
    """
    name = _IDENTITY.sub("", name)
    role = next((role for role, pattern in _ROLES if pattern.search(name)), None)
    if role == "t1" and _WITH_CONTRAST.search(name) and not _WITHOUT_CONTRAST.search(name):
        return "t1c"
    return role


def case_prefix(name: str) -> str:
    """What comes before the part of a stem that says what the file holds."""
    starts = [match.start() for _, pattern in _ROLES if (match := pattern.search(name))]
    return _PREFIX_TAIL.sub("", name[: min(starts, default=len(name))], count=1)
