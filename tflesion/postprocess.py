"""From a network's scores to labels."""

from collections.abc import Mapping

import cc3d
import numpy as np
from scipy.special import expit, logit

from tflesion.scan import Array, bounding_box
from tflesion.task import Region


def nested_labels(
    logits: Mapping[Region, Array], threshold: float, min_voxels: float, min_confidence: float
) -> Array:
    """Threshold each region's ``logits``, outermost first, and paint it over the one before.

    A separate lesion is dropped if it is smaller than ``min_voxels``, or its mean probability
    is below ``min_confidence``. The strongest is always kept, so this never empties a mask.
    """
    (outermost, scores), *inner = logits.items()
    cut = float(logit(threshold))
    labels = np.zeros(scores.shape, np.uint8)
    box = bounding_box(scores > cut)
    if box is None:
        return labels
    inside = _convincing_lesions(scores[box], cut, min_voxels, min_confidence)
    labels[box][inside] = outermost.labels[0]
    for region, scores in inner:
        labels[box][inside & (scores[box] > cut)] = region.labels[0]
    return labels


def _convincing_lesions(
    logits: Array, cut: float, min_voxels: float, min_confidence: float
) -> Array:
    mask = logits > cut
    lesions = cc3d.connected_components(mask)[mask].astype(np.intp) - 1
    sizes = np.bincount(lesions)
    evidence = np.bincount(lesions, expit(logits[mask]))
    keep = (sizes >= min_voxels) & (evidence >= min_confidence * sizes)
    keep[evidence.argmax()] = True
    mask[mask] = keep[lesions]
    return mask
