"""From a network's scores to labels."""

from collections.abc import Mapping

import cc3d
import numpy as np

from tflesion.scan import Array, bounding_box
from tflesion.task import Region


def nested_labels(
    masks: Mapping[Region, Array], min_lesion_voxels: float, min_inner_voxels: float
) -> Array:
    """Paint each region's boolean mask over the one before it, outermost first.

    A separate lesion under ``min_lesion_voxels`` is dropped, unless it is the largest, so that
    this never empties a mask. An inner region under ``min_inner_voxels`` in all is not painted.
    """
    (outermost, whole), *inner = masks.items()
    labels = np.zeros(whole.shape, np.uint8)
    box = bounding_box(whole)
    if box is None:
        return labels
    lesions = cc3d.connected_components(whole[box])
    sizes = np.bincount(lesions[whole[box]])
    kept = (sizes >= min(max(min_lesion_voxels, 1), sizes.max()))[lesions]
    labels[box][kept] = outermost.labels[0]
    for region, mask in inner:
        inside = kept & mask[box]
        if np.count_nonzero(inside) >= min_inner_voxels:
            labels[box][inside] = region.labels[0]
    return labels
