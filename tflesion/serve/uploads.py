"""Laying uploaded files out in a folder, so that none lies outside it or refers to outside."""

import lzma
import mmap
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path, PureWindowsPath
from typing import IO

from tflesion.errors import InputError
from tflesion.io.listings import TABLE, listings_near
from tflesion.serve.guard import Limits, too_large

# DICOM shrinks to a third or so.
_MOST_INFLATION = 5
_DATA_FILES = {
    ".mha": re.compile(rb"ElementDataFile(?![ =]{1,9}LOCAL\r?\n)"),
    ".nrrd": re.compile(rb"(?i)data ?file"),
}
_ZIP_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    NotImplementedError,
    RuntimeError,
    UnicodeError,
)
_LONGEST_NAME, _LONGEST_PATH = 200, 1000


def unpack(
    files: Iterable[tuple[str, IO[bytes]]], folder: Path, sequences: tuple[str, ...], limits: Limits
) -> None:
    """Each file goes under its own relative name, and a ZIP archive's under theirs."""
    total = 0
    for number, (name, stream) in enumerate(_members(files, limits), start=1):
        path = folder.joinpath(*_parts_of(name))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as copy:
                shutil.copyfileobj(stream, copy)
        except (FileExistsError, NotADirectoryError) as error:
            raise InputError(path, "two files have this name", "Send them in folders") from error
        except (OSError, *_ZIP_DAMAGE) as error:
            if getattr(error, "errno", None):  # Not bzip2's, but the disk's.
                raise
            raise InputError(path, "it is damaged in its archive", "Pack it again") from error
        total += path.stat().st_size
        if total > _MOST_INFLATION * limits.upload_bytes or number > limits.files:
            raise too_large(limits)
        if _refers_elsewhere(path, folder, sequences):
            cure = "Send NIfTI, DICOM, pictures, or a header with its voxels in one file"
            raise InputError(path, "it could refer to files outside the upload", cure)


def _parts_of(name: str) -> tuple[str, ...]:
    relative = PureWindowsPath(name)  # Its rules are the wider ones: either slash, and drives.
    if relative.anchor or not relative.parts or ".." in relative.parts or "\0" in name:
        raise InputError(repr(relative.name), "its name is no relative path", "Rename it")
    lengths = [len(part.encode(errors="replace")) + 1 for part in relative.parts]
    if max(lengths) > _LONGEST_NAME or sum(lengths) > _LONGEST_PATH:
        raise InputError("A file", "its name is too long", "Rename it")
    # On Windows, what follows a colon would be a drive's path or a hidden stream.
    return tuple(part.replace(":", "_") for part in relative.parts)


def _members(
    files: Iterable[tuple[str, IO[bytes]]], limits: Limits
) -> Iterator[tuple[str, IO[bytes]]]:
    for name, stream in files:
        if not name.lower().endswith(".zip"):
            yield name, stream
            continue
        try:
            archive = zipfile.ZipFile(stream)
            members = [member for member in archive.infolist() if not member.is_dir()]
            if sum(member.file_size for member in members) > _MOST_INFLATION * limits.upload_bytes:
                raise too_large(limits)
            for member in members:
                yield f"{name[:-4]}/{member.filename}", archive.open(member)
        except _ZIP_DAMAGE as error:
            raise InputError(Path(name), "it is damaged or encrypted", "Pack it again") from error


def _refers_elsewhere(path: Path, folder: Path, sequences: tuple[str, ...]) -> bool:
    """Some formats name other files, which a client could aim at the server's own."""
    suffix = path.suffix.lower()
    if suffix in _DATA_FILES and path.stat().st_size:
        with (
            path.open("rb") as stream,
            mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as content,
        ):
            return bool(_DATA_FILES[suffix].search(content))
    if path.name.lower() == TABLE:
        return not all(
            named.is_relative_to(folder) for named in listings_near(path.parent, sequences)
        )
    return suffix in (".mhd", ".nhdr", ".mat")
