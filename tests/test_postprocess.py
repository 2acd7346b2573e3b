import numpy as np

from tflesion.datasets.brats import GLIOMA
from tflesion.postprocess import nested_labels


def labels_of(rows, min_lesion=0, min_inner=0, min_part=0):
    masks = [np.array([[[mark == "x" for mark in row]]]) for row in rows]
    labels = nested_labels(
        dict(zip(GLIOMA.regions, masks, strict=True)), min_lesion, min_inner, min_part
    )
    return "".join(map(str, labels.ravel()))


def test_regions_nest_and_a_speck_of_an_inner_one_goes():
    rows = ["xxxx..", "xxx...", "x....x"]
    assert labels_of(rows) == "311200"
    assert labels_of(rows, min_inner=2) == "111200"
    assert labels_of(["xxxxx", "xxxxx", "xx..x"], min_part=2) == "33111"


def test_small_lesions_go_but_the_largest_stays():
    rows = ["xxx.x.xx", "....x...", "........"]
    assert labels_of(rows) == "22201022"
    assert labels_of(rows, min_lesion=2) == "22200022"
    assert labels_of(rows, min_lesion=100) == "22200000"
    assert labels_of(["..."] * 3) == "000"
