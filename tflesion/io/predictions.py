"""Finding another tool's mask for each case."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from tflesion.errors import InputError
from tflesion.io import names

_BOUNDARY = re.compile(r"[-_. ]|$")


class PredictionFolder:
    """Masks named ``<case>`` or ``<case>_<anything>``, or lying in a folder named ``<case>``."""

    def __init__(self, folder: Path, case_names: Iterable[str]) -> None:
        if not folder.is_dir():
            raise InputError(str(folder), "there is no such folder", "Check the path")
        known = set(case_names)
        self._masks: dict[str, list[Path]] = defaultdict(list)
        for path in filter(names.is_volume, sorted(folder.rglob("*"))):
            stem = names.stem(path)
            # The longest name wins, so that "case_1_2" is not taken for "case_1".
            starts = [stem[: end.start()] for end in _BOUNDARY.finditer(stem)][::-1]
            folders = path.relative_to(folder).parent.parts[::-1]
            case = next((name for name in (*starts, *folders) if name in known), None)
            if case and path.is_file() and names.recognise(stem.removeprefix(case)) != names.OTHER:
                self._masks[case].append(path)

    def mask(self, case: str) -> Path:
        found = self._masks[case]
        exact = [path for path in found if names.stem(path) == case]
        marked = [path for path in found if names.recognise(names.stem(path)) == names.MASK]
        found = exact or marked or found
        if len(found) == 1:
            return found[0]
        if found:
            subject = " and ".join(path.name for path in found)
            raise InputError(subject, "each could be the prediction", "Move one away")
        raise InputError(case, "it has no prediction", f"Name its mask {case}.nii.gz")
