"""Laying uploaded files out in a folder, so that none lies outside it or refers to outside."""

import re
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path, PureWindowsPath
from typing import IO

from tflesion.errors import InputError
from tflesion.serve.guard import Limits, too_large

# DICOM shrinks to a third or so.
_MOST_INFLATION = 5
_HEADER_BYTES = 2**20
_DATA_FILE = re.compile(rb"(?im)(?:ElementDataFile[\s=:]*|^\s*data ?file\s*:\s*)(.*?)\s*$")
_PATH_OUT = re.compile(rb"""(?m)\.\.[/\\]|(?:^|[,;\t])[\s"]*(?:[a-zA-Z]:)?[/\\]""")
_ZIP_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError


def unpack(files: Iterable[tuple[str, IO[bytes]]], folder: Path, limits: Limits) -> None:
    """Each file goes under its own relative name, and a ZIP archive's under theirs."""
    total = 0
    for number, (name, stream) in enumerate(_members(files, limits), start=1):
        # Windows's rules are the wider ones: either slash, and drives.
        relative = PureWindowsPath(name)
        if (
            relative.anchor
            or not relative.parts
            or ".." in relative.parts
            or re.search("[:\0]", name)
        ):
            raise InputError(repr(relative.name), "its name is no relative path", "Rename it")
        path = folder.joinpath(*relative.parts)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as copy:
                shutil.copyfileobj(stream, copy)
        except (FileExistsError, NotADirectoryError) as error:
            raise InputError(path, "two files have this name", "Send them in folders") from error
        except _ZIP_DAMAGE as error:
            raise InputError(path, "it is damaged in its archive", "Pack it again") from error
        total += path.stat().st_size
        if total > _MOST_INFLATION * limits.upload_bytes or number > limits.files:
            raise too_large(limits)
        _check_references(path)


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


def _check_references(path: Path) -> None:
    """Some formats name other files, which a client could aim at the server's own."""
    suffix = path.suffix.lower()
    if suffix in (".mha", ".mhd", ".nrrd", ".nhdr"):
        with path.open("rb") as stream:
            header = stream.read(_HEADER_BYTES)
        named = _DATA_FILE.findall(header)
        is_whole = named or b"\n\n" in header.replace(b"\r", b"") or len(header) < _HEADER_BYTES
        refers = not is_whole or any(
            n.upper().startswith(b"LIST") or re.search(rb"[/\\%]", n) for n in named
        )
    else:
        refers = suffix == ".mat" or (
            suffix == ".csv" and bool(_PATH_OUT.search(path.read_bytes()))
        )
    if refers:
        cure = "Send NIfTI, DICOM or pictures, or name only files beside it"
        raise InputError(path, "it could refer to files outside the upload", cure)
