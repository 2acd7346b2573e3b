"""Single slices that are neither pictures nor volumes: DICOM, and Cheng's MATLAB files."""

from pathlib import Path
from typing import Any

import numpy as np

from tflesion.errors import InputError
from tflesion.io.pictures import MAX_PIXELS
from tflesion.scan import Array

_STRUCT = "cjdata"


def read_dicom_slice(path: Path) -> Array:
    """Its rows and columns as stored, rescaled, with high values bright."""
    import SimpleITK as sitk

    reader = sitk.ImageFileReader()
    reader.SetFileName(str(path))
    reader.SetImageIO("GDCMImageIO")
    reader.ReadImageInformation()
    columns, rows, *frames = reader.GetSize()
    if np.prod(frames) > 1:
        raise InputError(path, "it holds several frames", "Convert it to NIfTI with dcm2niix")
    _check_size(path, rows * columns)
    pixels = sitk.GetArrayFromImage(reader.Execute())
    return np.asarray(pixels.reshape(rows, columns, -1).mean(axis=-1, dtype=np.float32))


def read_dicom_patient(path: Path) -> str:
    import pydicom

    header = pydicom.dcmread(path, specific_tags=["PatientID", "StudyInstanceUID"], force=True)
    return str(header.get("PatientID") or header.get("StudyInstanceUID") or "")


def read_cheng_field(path: Path, name: str) -> Array:
    """A field of the struct ``cjdata``, in a file of MATLAB 7.3 as published, or an earlier one."""
    import h5py
    from scipy.io import loadmat

    try:
        if not h5py.is_hdf5(path):
            struct: Any = loadmat(path, variable_names=[_STRUCT], chars_as_strings=False)[_STRUCT]
            return np.asarray(struct[name].item())
        with h5py.File(path) as file:
            _check_size(path, file[_STRUCT][name].size)
            return np.asarray(file[_STRUCT][name]).T  # MATLAB stores by columns.
    except InputError:
        raise
    except Exception as error:  # Both libraries raise many kinds on a damaged file.
        cause = f"it is damaged, or has no {_STRUCT}.{name}"
        raise InputError(path, cause, "Give a file of Cheng's data set") from error


def _check_size(path: Path, pixels: int) -> None:
    if pixels > MAX_PIXELS:
        raise InputError(path, f"it has more than {MAX_PIXELS:,} pixels", "Scale it down")
