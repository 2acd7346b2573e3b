"""Writing DICOM as scanners do, from the standard's description."""

import copy

import numpy as np
import pydicom
from pydicom import Dataset, uid

TIMINGS = {
    "flair": {"RepetitionTime": 9000, "EchoTime": 110, "InversionTime": 2500},
    "t1": {"RepetitionTime": 500, "EchoTime": 11},
    "t1c": {"RepetitionTime": 500, "EchoTime": 11, "ContrastBolusAgent": "Gadovist"},
    "t2": {"RepetitionTime": 4500, "EchoTime": 100},
}
SECRETS = b"Secret", b"19610203"


def item(**attributes):
    data = Dataset()
    data.update(attributes)
    return data


def slices_of(image, number, description="", study="1.2.3.4", **attributes):
    """A nibabel image's slices. Its first axis runs along the rows."""
    affine = np.diag([-1, -1, 1, 1]) @ image.affine
    steps = np.linalg.norm(affine[:3, :3], axis=0)
    slices = []
    for index, plane in enumerate(np.asarray(image.dataobj).T):
        data = item(
            SOPClassUID=uid.MRImageStorage,
            Modality="MR",
            Manufacturer="SIEMENS",
            ImageType=["ORIGINAL", "PRIMARY", "M"],
            ScanningSequence="SE",
            PatientName="Secret^Name",
            PatientID="Secret42",
            PatientBirthDate="19610203",
            PatientPosition="HFS",
            StudyDate="20260101",
            StudyTime="120000",
            StudyInstanceUID=study,
            FrameOfReferenceUID=f"{study}.0",
            SeriesInstanceUID=f"{study}.{number}",
            SeriesNumber=number,
            SeriesDescription=description,
            InstanceNumber=index + 1,
            ImagePositionPatient=(affine @ [0, 0, index, 1])[:3].round(5).tolist(),
            ImageOrientationPatient=(affine[:3, :2] / steps[:2]).T.ravel().round(7).tolist(),
            PixelSpacing=steps[1::-1].round(6).tolist(),
            SliceThickness=round(steps[2], 4),
        )
        data.update(attributes)
        data.set_pixel_data(plane.astype(np.uint16), "MONOCHROME2", 16)
        slices.append(data)
    return slices


def multi_frame(slices):
    """One enhanced file, whose frames are in another order, each with a scale of its own."""
    slices = slices[1::2] + slices[::2]
    data, first = copy.deepcopy(slices[0]), slices[0]
    data.SOPClassUID = uid.EnhancedMRImageStorage
    data.SharedFunctionalGroupsSequence = [
        item(
            PlaneOrientationSequence=[item(ImageOrientationPatient=first.ImageOrientationPatient)],
            PixelMeasuresSequence=[
                item(PixelSpacing=first.PixelSpacing, SliceThickness=first.SliceThickness)
            ],
        )
    ]
    data.PerFrameFunctionalGroupsSequence = [
        item(
            PlanePositionSequence=[item(ImagePositionPatient=one.ImagePositionPatient)],
            PixelValueTransformationSequence=[
                item(RescaleSlope=1 / (1 + n % 2), RescaleIntercept=0, RescaleType="US")
            ],
            FrameContentSequence=[item(StackID="1", InStackPositionNumber=one.InstanceNumber)],
        )
        for n, one in enumerate(slices)
    ]
    for group in data.PerFrameFunctionalGroupsSequence:
        private = group.private_block(0x2005, "Philips MR Imaging DD 005", create=True)
        private.add_new(0x0F, "SQ", [item(ImagePositionPatient=[0.5, 0.5, 0])])
    for keyword in ("ImagePositionPatient", "ImageOrientationPatient", "PixelSpacing"):
        del data[keyword]
    frames = [one.pixel_array * np.uint16(1 + n % 2) for n, one in enumerate(slices)]
    data.set_pixel_data(np.stack(frames), "MONOCHROME2", 16)
    return [data]


def save(folder, slices, syntax=None):
    """Under names that say nothing of their order, and hold the patient's."""
    folder.mkdir(parents=True, exist_ok=True)
    start, paths = len(list(folder.iterdir())), []
    for data, number in zip(slices, np.random.default_rng(0).permutation(len(slices)), strict=True):
        if syntax:
            data.compress(syntax, generate_instance_uid=False)
        paths.append(folder / f"Secret{start + number}")
        pydicom.dcmwrite(paths[-1], data, enforce_file_format=True)
    return paths
