"""From a network's scores to labels."""

from collections.abc import Mapping

import cc3d
import numpy as np

from tflesion.scan import Array, bounding_box
from tflesion.task import Region


def nested_labels(
    masks: Mapping[Region, Array],
    min_lesion_voxels: float,
    min_inner_voxels: float,
    min_part_voxels: float,
) -> Array:
    """Paint each region's boolean mask over the one before it, outermost first.

    A separate lesion under ``min_lesion_voxels`` is dropped, unless it is the largest, so that
    this never empties a mask. An inner region loses its parts under ``min_part_voxels``, and is
    not painted if less than ``min_inner_voxels`` is left.
    """
    (outermost, whole), *inner = masks.items()
    labels = np.zeros(whole.shape, np.uint8)
    box = bounding_box(whole)
    if box is None:
        return labels
    sizes = _component_sizes(whole[box])
    kept = whole[box] & (sizes >= min(min_lesion_voxels, sizes.max()))
    labels[box][kept] = outermost.labels[0]
    for region, mask in inner:
        inside = kept & mask[box]
        inside &= _component_sizes(inside) >= min_part_voxels
        if np.count_nonzero(inside) >= min_inner_voxels:
            labels[box][inside] = region.labels[0]
    return labels


def _component_sizes(mask: Array) -> Array:
    """For each voxel, the size of its connected component; 0 outside the mask."""
    components = cc3d.connected_components(mask)
    return np.asarray(np.bincount(components[mask], minlength=1)[components])
