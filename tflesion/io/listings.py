"""``images.csv``: what a data set says about each of its pictures."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tflesion.io import names
from tflesion.io.tables import Row, read_table, rows_by

TABLE = "images.csv"
NOT_CASES = ("mask", "t1_image")


@dataclass(frozen=True)
class Listing:
    """Where a table names a picture."""

    table: Path
    column: str
    row: Row

    def path(self, column: str) -> Path:
        return Path(os.path.normpath(self.table.parent / self.row[column].replace("\\", "/")))


def nearest(folder: Path, name: str) -> Path | None:
    """The table called ``name`` in ``folder``, or up to two levels above."""
    return next(filter(Path.is_file, (up / name for up in (folder, *folder.parents[:2]))), None)


def listings_near(folder: Path, sequences: tuple[str, ...]) -> Mapping[Path, Listing]:
    """The pictures in the nearest table. Besides ``image``, a column may be a sequence's."""
    table = nearest(folder, TABLE)
    return _index(table, sequences, table.stat().st_mtime_ns) if table else {}


def row_of(picture: Path, sequences: tuple[str, ...]) -> Row:
    listing = listings_near(picture.parent, sequences).get(picture)
    return listing.row if listing else {}


def rows_about(image: Path, table: Path) -> Sequence[Row]:
    """Those whose ``image`` is its path from the table, or its name if that is no other file's."""
    rows = rows_by(table, "image")
    own = rows.get(Path(os.path.relpath(image, table.parent)).as_posix())
    if own or ((table.parent / image.name).exists() and table.parent != image.parent):
        return own or ()
    return rows.get(image.name) or rows.get(names.stem(image), ())


def forget_listings() -> None:
    _index.cache_clear()


@lru_cache(maxsize=8)
def _index(table: Path, sequences: tuple[str, ...], modified: int) -> dict[Path, Listing]:
    columns = ("image", *sequences, *NOT_CASES)
    rows = read_table(table, columns)
    listings = (
        Listing(table, column, row) for row in rows for column in columns if row.get(column)
    )
    return {listing.path(listing.column): listing for listing in listings}
