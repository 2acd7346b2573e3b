"""DICOM: series, studies, their voxels, and segmentations."""

import logging
import warnings

# These libraries quote the values that they find odd, and those may be the patient's.
for _library in ("pydicom", "highdicom"):
    warnings.filterwarnings("ignore", module=_library)
    logging.getLogger(_library).propagate = False
warnings.filterwarnings("ignore", module=__name__)
