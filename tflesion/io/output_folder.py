"""The folder of a run's results: what goes where, and what may be replaced."""

import csv
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tflesion.errors import InputError
from tflesion.io.atomic import replacing, write_file
from tflesion.io.case import Case
from tflesion.io.reader import read_mask
from tflesion.io.writer import read_mark

RECORDS = ".tflesion"
RESULTS, DISCS, REPORT = "results.csv", "discs.csv", "report.html"
METRICS, SUMMARY, PLOT = "metrics.csv", "summary.csv", "metrics.png"
OVERLAYS, COMPARISONS, ERROR_MAPS = _BY_PRODUCTS = "overlays", "comparisons", "error-maps"

_TABLES_AND_PAGES = REPORT, METRICS, SUMMARY, PLOT
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class OutputFolder:
    """Only files that we wrote are ever replaced. A hidden record marks each finished case."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def start(self, keep_results: bool = False) -> None:
        """Clear an earlier run's tables and report, so that none outlives its masks."""
        self.claim()
        for name in (*_TABLES_AND_PAGES, *([] if keep_results else [RESULTS])):
            (self.path / name).unlink(missing_ok=True)
        if not keep_results:
            with suppress(InputError):  # It is in the way only of the app that writes one.
                self.give_up_table(DISCS)

    def claim(self) -> None:
        """Mark the folder as ours, unless a run would replace another's files in it."""
        if not (self.path / RECORDS).is_dir():
            for name in (*_TABLES_AND_PAGES, RESULTS, *_BY_PRODUCTS):
                if (self.path / name).exists():
                    raise self._not_ours(self.path / name)
        (self.path / RECORDS).mkdir(parents=True, exist_ok=True)

    def mask(self, case: Case) -> Path:
        return self.path / f"{case.name}.{'png' if case.pixel_mm else 'nii.gz'}"

    def overlay(self, case: str) -> Path:
        return self.path / OVERLAYS / f"{case}.png"

    def error_map(self, case: str) -> Path:
        return self.path / ERROR_MAPS / f"{case}.nii.gz"

    def comparison(self, case: str) -> Path:
        return self.path / COMPARISONS / f"{case}.png"

    def clear(self, case: Case, needs_mask: bool = True) -> None:
        """Remove a case's earlier result, so that it cannot pass for a new one."""
        paths = [self._record(case.name), self.overlay(case.name), self.error_map(case.name)]
        if (mask := self.mask(case)).exists() and (needs_mask or read_mark(mask)):
            self._check_mask(mask)
            paths.append(mask)
        for path in paths:
            path.unlink(missing_ok=True)

    def finish(self, case: str, fingerprint: str, result: Mapping[str, Any]) -> None:
        write_file(self._record(case), json.dumps({fingerprint: result}))

    def finished(
        self, case: Case, fingerprint: str, needs_mask: bool = True
    ) -> dict[str, Any] | None:
        """The result stored for these very inputs and settings, if its files are still here."""
        try:
            result: dict[str, Any] = json.loads(self._record(case.name).read_bytes())[fingerprint]
            overlay_is_whole = b"IEND" in self.overlay(case.name).read_bytes()[-12:]
        except (OSError, ValueError, KeyError):
            return None
        mask = self.mask(case)
        mask_is_whole = not needs_mask or (mask.exists() and self._check_mask(mask))
        return result if mask_is_whole and overlay_is_whole else None

    def write_table(
        self, name: str, columns: Sequence[str], rows: Iterable[Mapping[str, Any]]
    ) -> None:
        with (
            replacing(self.path / name) as partial,
            partial.open("w", encoding="utf-8", errors="replace", newline="") as stream,
        ):
            writer = csv.writer(stream)
            writer.writerow(columns)
            writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)

    def write_own_table(
        self, name: str, columns: Sequence[str], rows: Iterable[Mapping[str, Any]]
    ) -> None:
        """A table whose name references have too. A hidden copy tells the two apart."""
        self.write_table(f"{RECORDS}/{name}", columns, rows)
        write_file(self.path / name, (self.path / RECORDS / name).read_bytes())

    def give_up_table(self, name: str) -> None:
        """Remove what :meth:`write_own_table` wrote, unless a person has changed it."""
        table, copy = self.path / name, self.path / RECORDS / name
        if table.exists() and not (copy.exists() and copy.read_bytes() == table.read_bytes()):
            raise self._changed(table) if copy.exists() else self._not_ours(table)
        table.unlink(missing_ok=True)

    def _record(self, case: str) -> Path:
        return self.path / RECORDS / f"{case}.json"

    def _check_mask(self, path: Path) -> bool:
        """Raise if a mask is a person's work; otherwise return whether it is undamaged."""
        mark = read_mark(path)
        if mark is None:
            raise self._not_ours(path)
        try:
            mask = read_mask(path)
        except InputError:
            return False
        if not mark.fits(mask):
            raise self._changed(path)
        return True

    @staticmethod
    def _changed(path: Path) -> InputError:
        cure = "Move it away, or choose another output folder"
        return InputError(path, "it has been changed since tflesion wrote it", cure)

    @staticmethod
    def _not_ours(path: Path) -> InputError:
        cause = "the output folder has a file of this name that tflesion did not write"
        return InputError(path, cause, "Choose another output folder")


def holds_by_products(folder: Path) -> bool:
    """Overlays and error maps are named after cases, but are neither scans nor masks."""
    return folder.name in _BY_PRODUCTS and (folder.parent / RECORDS).is_dir()


def _cell(value: Any) -> Any:
    if isinstance(value, str) and value.startswith(_FORMULA_STARTS):
        return f"'{value}"  # A spreadsheet would run it.
    if isinstance(value, float):
        return None if math.isnan(value) else round(value, 6)
    return value
