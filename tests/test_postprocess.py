import numpy as np

from tflesion.datasets.brats import CORE, EDEMA, ENHANCING, GLIOMA
from tflesion.postprocess import nested_labels


def labels_of(logits, **options):
    regions = dict(zip(GLIOMA.regions, logits, strict=True))
    return nested_labels(
        regions, **{"threshold": 0.5, "min_voxels": 0, "min_confidence": 0} | options
    )


def test_regions_nest():
    logits = np.full((3, 1, 1, 6), -9.0)
    logits[0, ..., :4] = logits[1, ..., :3] = logits[2, ..., :1] = logits[2, ..., 5] = 9
    assert labels_of(logits).ravel().tolist() == [ENHANCING, CORE, CORE, EDEMA, 0, 0]


def test_small_and_doubtful_lesions_go_but_the_last_one_stays():
    logits = np.full((3, 1, 1, 12), -9.0)
    logits[0, 0, 0] = [9, 9, 9, -9, 9, -9, 0.5, 0.5, 0.5, -9, 9, 9]
    kept = labels_of(logits, min_voxels=2, min_confidence=0.8)
    assert np.flatnonzero(kept).tolist() == [0, 1, 2, 10, 11]
    assert np.flatnonzero(labels_of(logits, min_voxels=100)).tolist() == [0, 1, 2]
    assert not labels_of(logits - 20).any()
